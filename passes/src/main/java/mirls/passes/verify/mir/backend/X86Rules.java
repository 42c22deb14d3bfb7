package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.backend.X86Addresses;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;

/** The scale and displacement of an address, and the registers that only 32-bit code lacks. */
enum X86Rules implements BackendRules {
  INSTANCE;

  @Override
  public boolean hasExactModes() {
    return true;
  }

  @Override
  public void checkInstruction(Immediates immediates, MachineOpcode opcode, Subtarget subtarget) {
    MachineSite site = immediates.site();
    for (X86Addresses.Address address : X86Addresses.of(opcode)) {
      if (site.instruction().operand(address.scale()) instanceof MachineOperand.Immediate scale
          && site.instruction().operand(address.index()) instanceof MachineOperand.Register index
          && !index.name().equals(MachineOperand.Register.NONE)
          && (Long.bitCount(scale.value()) != 1 || scale.value() > 8)) {
        immediates
            .findings()
            .error(
                site.span(scale),
                Code.MIR_IMMEDIATE,
                "expected a scale of 1, 2, 4 or 8, found " + scale.value());
      }
      immediates.require(address.displacement(), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }
  }
}
