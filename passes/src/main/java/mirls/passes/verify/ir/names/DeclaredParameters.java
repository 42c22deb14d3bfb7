package mirls.passes.verify.ir.names;

import java.util.HashSet;
import java.util.Set;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Code;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks a parameter of a declaration whose name is taken, or whose number is out of order. */
public final class DeclaredParameters {
  private DeclaredParameters() {}

  public static void check(IrScope scope, DeclaredFunction header, Findings findings) {
    if (header.isDefinition()) {
      return;
    }
    Set<String> names = new HashSet<>();
    int next = 0;
    for (Signature.Parameter parameter : header.signature().parameters()) {
      Word name = parameter.name();
      int number = name == null ? next : Names.number(name.text());
      if (name != null && number >= 0 && number < next) {
        findings.error(
            header.span(name),
            Code.IR_NUMBERING,
            "expected a number from %" + next + " up, found " + name.text());
        return;
      } else if (name != null && !names.add(name.text()) && !name.text().equals("%\"\"")) {
        findings.error(
            header.span(name),
            Code.IR_REDEFINED,
            "an earlier parameter is named " + name.text() + " already");
      }
      next = Math.max(next, number + 1);
    }
  }
}
