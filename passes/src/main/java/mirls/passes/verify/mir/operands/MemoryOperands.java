package mirls.passes.verify.mir.operands;

import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Marks a memory operand that loads or stores where the opcode does not. */
public final class MemoryOperands {
  private MemoryOperands() {}

  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    // Inline assembly has these properties in an operand, and a bundle has those of its contents.
    if (site.headsBundle()
        || site.opcode().equals("BUNDLE")
        || site.opcode().startsWith("INLINEASM")) {
      return;
    }
    for (MemoryOperand access : site.instruction().memoryOperands()) {
      if (access.loads() && !opcode.is(OpcodeFlag.MAY_LOAD)) {
        findings.error(site.span(access), Code.MIR_ANNOTATION, opcode.name() + " does not load");
      } else if (access.stores() && !opcode.is(OpcodeFlag.MAY_STORE)) {
        findings.error(site.span(access), Code.MIR_ANNOTATION, opcode.name() + " does not store");
      }
    }
  }
}
