package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.flow.MachineSite;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;

/** Immediates are limited even beside a stack slot, and no register may stand for one. */
enum RiscvRules implements BackendRules {
  INSTANCE;

  @Override
  public void checkInstruction(Immediates immediates, MachineOpcode opcode, Subtarget subtarget) {
    MachineSite site = immediates.site();
    opcode
        .limits()
        .forEach(
            (index, limit) -> {
              if (site.instruction().operand(index) instanceof MachineOperand.Register register) {
                immediates
                    .varyingByRelease()
                    .findings()
                    .error(
                        site.span(register),
                        Code.MIR_OPERAND_KIND,
                        "expected an immediate as operand "
                            + index
                            + " of "
                            + opcode.name()
                            + ", found "
                            + register.name());
              }
              immediates.require(index, limit);
            });
  }

  @Override
  public boolean hasFixedBankSizes() {
    return false;
  }
}
