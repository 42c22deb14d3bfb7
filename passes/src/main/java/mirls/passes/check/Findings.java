package mirls.passes.check;

import java.util.List;
import mirls.grammar.text.Diagnostic;

/** Takes what a check finds. Spans and edits count from the start of the file. */
@FunctionalInterface
public interface Findings {
  void add(Diagnostic diagnostic, List<Fix> fixes);

  default void add(Diagnostic diagnostic) {
    add(diagnostic, List.of());
  }

  default void add(Diagnostic diagnostic, Fix fix) {
    add(diagnostic, List.of(fix));
  }
}
