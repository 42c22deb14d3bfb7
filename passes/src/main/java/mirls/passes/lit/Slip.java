package mirls.passes.lit;

import java.util.List;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.passes.check.Fix;

/**
 * A finding in a RUN or CHECK line.
 *
 * @param meant the known words that are nearest to the one that it marks
 */
public record Slip(Diagnostic diagnostic, List<String> meant) {
  static Slip of(Diagnostic diagnostic) {
    return new Slip(diagnostic, List.of());
  }

  static List<String> nearest(String word, Iterable<String> known) {
    return Spelling.byDistance(word, known).stream().findFirst().orElse(List.of());
  }

  static Slip of(Span word, Code code, String message, List<String> meant) {
    String question = meant.isEmpty() ? "" : Spelling.question(meant);
    return new Slip(Diagnostic.warning(word, code, message + question), meant);
  }

  /**
   * None is preferred: a name that is near may still be the wrong one, and the test then passes.
   */
  public List<Fix> fixes() {
    return meant.stream()
        .map(it -> Fix.replace("Change to '" + it + "'", diagnostic.span(), it))
        .toList();
  }
}
