package mirls.passes.verify;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Spelling;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.Scope;

/** Reports a name that nothing defines, with the names that may have been meant. */
public final class Unknown {
  private static final int SHORTEST_TELLING = 5;

  private Unknown() {}

  /** For names that are too many to be searched for each of thousands of unknown ones. */
  public static void reportAmongMany(
      Scope scope,
      Findings findings,
      Diagnostic plain,
      String name,
      Supplier<Collection<String>> known,
      Fix... others) {
    boolean searches = !Names.isNumbered(name) && scope.maySearchNear(plain.span());
    report(findings, plain, name, searches ? known.get() : List.of(), others);
  }

  /** The span of the diagnostic must be that of the name alone. */
  public static void report(
      Findings findings, Diagnostic plain, String name, Iterable<String> known, Fix... others) {
    List<Fix> fixes = new ArrayList<>();
    String message = plain.message();
    List<List<String>> near = Names.isNumbered(name) ? List.of() : Spelling.byDistance(name, known);
    if (!near.isEmpty()) {
      message += Spelling.question(near.get(0));
      near.get(0).forEach(it -> fixes.add(Fix.replace("Change to " + it, plain.span(), it)));
    }
    if (near.size() == 1
        && fixes.size() == 1
        && others.length == 0
        && isMereSlip(plain, name, near.get(0).get(0))) {
      fixes.set(0, fixes.get(0).preferred());
    }
    fixes.addAll(List.of(others));
    findings.add(new Diagnostic(plain.span(), plain.severity(), plain.code(), message), fixes);
  }

  /**
   * A short name is near any other, one with another number is a sibling, and what is only warned
   * of may be a name of a newer LLVM.
   */
  private static boolean isMereSlip(Diagnostic plain, String name, String meant) {
    return name.equalsIgnoreCase(meant)
        || (plain.isError()
            && Math.min(name.length(), meant.length()) >= SHORTEST_TELLING
            && name.replaceAll("\\D", "").equals(meant.replaceAll("\\D", "")));
  }
}
