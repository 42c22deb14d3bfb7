package mirls.passes.verify.mir.operands;

import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/**
 * Marks {@code noconvergent} on an opcode that is not convergent to begin with.
 *
 * <pre>
 * before: $eax = noconvergent MOV32ri 1
 * after:  $eax = MOV32ri 1
 * </pre>
 */
public final class NoConvergent {
  private NoConvergent() {}

  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    if (site.instruction().has("noconvergent") && !opcode.is(OpcodeFlag.CONVERGENT)) {
      findings.error(
          site.opcodeSpan(), Code.MIR_ANNOTATION, "only a convergent opcode takes 'noconvergent'");
    }
  }
}
