package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.tables.OpcodeFlag;

/** Marks a field or register of a load or store that the GPU cannot encode. */
final class GpuAccesses {
  private static final long SCALED_OFFSET = 1 << 11;

  private GpuAccesses() {}

  static void check(TargetSite at) {
    String name = at.opcode().name();
    if (at.lacks("gds")) {
      at.requireZero("gds", at.subtarget().label() + " has no GDS");
    }
    if ((name.startsWith("FLAT_") || name.startsWith("GLOBAL_") || name.startsWith("SCRATCH_"))
        && at.lacks("flat-inst-offsets")) {
      at.requireZero("offset", "flat instructions have none on " + at.subtarget().label());
    }
    if (at.named("cpol") instanceof MachineOperand.Immediate policy
        && (policy.value() & SCALED_OFFSET) != 0
        && at.lacks("gfx1250-insts")) {
      at.error(
          policy,
          Code.MIR_IMMEDIATE,
          "bit 11 of cpol scales the offset, which " + at.subtarget().label() + " cannot");
    }
    if (name.startsWith("S_")
        && at.opcode().is(OpcodeFlag.MAY_STORE)
        && at.subtarget().has("volcanic-islands")
        && at.named("soffset") instanceof MachineOperand.Register offset
        && !offset.name().equals("$m0")) {
      at.expect(
          offset,
          Code.MIR_REGISTER_CLASS,
          "$m0 as the offset of a scalar store on " + at.subtarget().label());
    }
  }
}
