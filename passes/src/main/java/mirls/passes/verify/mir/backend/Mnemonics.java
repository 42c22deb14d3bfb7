package mirls.passes.verify.mir.backend;

import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;

/**
 * Marks an operand that starts with a dot where the opcode has no such spelling, or that is
 * garbled.
 */
public final class Mnemonics {
  private static final String DELAY = "(NONE|(VALU_DEP|TRANS32_DEP|SALU_CYCLE)_\\d+)";
  private static final Pattern DELAYS =
      Pattern.compile("id0_" + DELAY + "(_skip_(SAME|NEXT|SKIP_\\d+)_id1_" + DELAY + ".*)?");

  private Mnemonics() {}

  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (!(operand instanceof MachineOperand.Symbol it)
          || it.kind() != MachineOperand.Symbol.Kind.MNEMONIC) {
        continue;
      }
      String written = Wording.quote("." + it.name());
      if (opcode.name().equals("S_DELAY_ALU")) {
        if (!DELAYS.matcher(it.name()).matches()) {
          findings.error(
              site.span(it),
              Code.MIR_OPERAND_KIND,
              "expected delays such as '.id0_VALU_DEP_1_skip_NEXT_id1_NONE', found " + written);
        }
      } else if (!opcode.name().startsWith("S_WAIT")) {
        findings.error(
            site.span(it),
            Code.MIR_OPERAND_KIND,
            "expected an operand, found "
                + written
                + "; "
                + opcode.name()
                + " has none that starts with a dot");
      }
    }
  }
}
