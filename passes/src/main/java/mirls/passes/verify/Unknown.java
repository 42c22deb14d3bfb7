package mirls.passes.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Spelling;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;

/** Reports a name that nothing defines, with the name that was probably meant. */
public final class Unknown {
  private Unknown() {}

  /** The span of the diagnostic must be that of the name alone. */
  public static void report(
      Findings findings, Diagnostic plain, String name, Iterable<String> known, Fix... others) {
    List<Fix> fixes = new ArrayList<>();
    String message = plain.message();
    Optional<String> meant =
        Names.isNumbered(name) ? Optional.empty() : Spelling.nearest(name, known);
    if (meant.isPresent()) {
      message += "; did you mean '" + meant.get() + "'?";
      fixes.add(Fix.replace("Change to " + meant.get(), plain.span(), meant.get()));
    }
    fixes.addAll(List.of(others));
    findings.add(new Diagnostic(plain.span(), plain.severity(), plain.code(), message), fixes);
  }
}
