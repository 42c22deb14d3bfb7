package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.roles.backend.X86Addresses;
import mirls.passes.tables.Limit;

/** The scale and displacement of an address. */
enum X86Rules implements BackendRules {
  INSTANCE;

  private static final Limit DISPLACEMENT = new Limit(Integer.MIN_VALUE, Integer.MAX_VALUE);

  @Override
  public void checkInstruction(TargetSite at) {
    MachineInstruction instruction = at.instruction();
    for (X86Addresses.Address address : X86Addresses.of(at.opcode())) {
      // LLVM lets an address pass until its stack slot or symbol is resolved.
      boolean isResolved =
          instruction.operand(address.base()) instanceof MachineOperand.Register
              && instruction.operand(address.displacement()) instanceof MachineOperand.Immediate;
      check(isResolved ? at : warningOnly(at), address);
    }
  }

  private static void check(TargetSite at, X86Addresses.Address address) {
    if (at.instruction().operand(address.scale()) instanceof MachineOperand.Immediate scale
        && at.instruction().operand(address.index()) instanceof MachineOperand.Register index
        && !index.name().equals(MachineOperand.Register.NONE)
        && (Long.bitCount(scale.value()) != 1 || scale.value() > 8 || scale.value() < 0)) {
      at.error(
          scale, Code.MIR_IMMEDIATE, "expected a scale of 1, 2, 4 or 8, found " + scale.value());
    }
    at.require(address.displacement(), DISPLACEMENT);
  }

  private static TargetSite warningOnly(TargetSite at) {
    return new TargetSite(
        at.scope(),
        at.site(),
        at.opcode(),
        at.subtarget(),
        (found, fixes) -> at.findings().warning(found.span(), found.code(), found.message()));
  }
}
