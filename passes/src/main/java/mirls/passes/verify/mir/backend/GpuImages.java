package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.flow.GpuRegisters;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.Limit;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Marks an image instruction whose result or address has another size than its fields ask for. */
final class GpuImages {
  private GpuImages() {}

  static void check(TargetSite at) {
    MachineOpcode opcode = at.opcode();
    if (at.instruction().memoryOperands().isEmpty()
        && (opcode.is(OpcodeFlag.MAY_LOAD) || opcode.is(OpcodeFlag.MAY_STORE))) {
      at.error(
          at.instruction().opcodeWord(),
          Code.MIR_ANNOTATION,
          "an image instruction needs a memory operand after '::'");
    }
    if (!opcode.is(OpcodeFlag.MAY_STORE)
        && at.named("dmask") instanceof MachineOperand.Immediate mask) {
      checkResult(at, mask);
    }
    if (at.named("dim") instanceof MachineOperand.Immediate dimension) {
      checkDimension(at, dimension);
    }
    if (at.subtarget().has("gfx90a-insts")
        && at.named("vaddr") instanceof MachineOperand.Register it
        && new GpuRegisters(at.scope()).mayBeOdd(it, at.subtarget())) {
      at.expect(
          it,
          Code.MIR_REGISTER_CLASS,
          "an even register, or an even part of an aligned tuple, as the address on "
              + at.subtarget().label());
    }
  }

  private static void checkResult(TargetSite at, MachineOperand.Immediate mask) {
    int channels =
        at.opcode().name().contains("GATHER4") || at.opcode().name().contains("MSAA_LOAD")
            ? 4
            : Long.bitCount(mask.value());
    boolean isPacked = at.number("d16") != 0 && !at.subtarget().has("unpacked-d16-vmem");
    int needed =
        (isPacked ? (channels + 1) / 2 : channels)
            + (at.number("tfe") != 0 || at.number("lwe") != 0 ? 1 : 0);
    at.opcode()
        .operand(at.opcode().indexOf("vdata"))
        .flatMap(at.subtarget()::classOf)
        .map(it -> at.subtarget().sizeOf(it).bits() / Integer.SIZE)
        .filter(room -> room < needed)
        .ifPresent(
            room ->
                at.error(
                    mask,
                    Code.MIR_IMMEDIATE,
                    "dmask, d16, tfe and lwe ask for "
                        + Wording.count(needed, "register")
                        + ", but the result of "
                        + at.opcode()
                        + " has "
                        + room));
  }

  private static void checkDimension(TargetSite at, MachineOperand.Immediate dimension) {
    Limit known = new Limit(0, AmdgpuOpcodes.DIMENSIONS - 1);
    boolean isShort = at.number("a16") != 0;
    if (!known.holds(dimension.value())) {
      at.require(at.opcode().indexOf("dim"), known);
    } else if (at.subtarget().has("a16")
        && !AmdgpuOpcodes.takesDimension(at.opcode(), (int) dimension.value(), isShort)) {
      at.error(
          dimension,
          Code.MIR_IMMEDIATE,
          "dimension "
              + dimension.value()
              + " with "
              + (isShort ? 16 : 32)
              + "-bit coordinates needs an address of another size than that of "
              + at.opcode());
    }
  }
}
