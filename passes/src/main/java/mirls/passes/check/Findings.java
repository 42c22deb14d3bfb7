package mirls.passes.check;

import java.util.List;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;

/** Takes what a check finds. Spans and edits count from the start of the file. */
@FunctionalInterface
public interface Findings {
  void add(Diagnostic diagnostic, List<Fix> fixes);

  default void add(Diagnostic diagnostic) {
    add(diagnostic, List.of());
  }

  default void error(Span span, Code code, String message) {
    add(Diagnostic.error(span, code, message));
  }

  default void warning(Span span, Code code, String message) {
    add(Diagnostic.warning(span, code, message));
  }

  default void add(Diagnostic diagnostic, Fix fix) {
    add(diagnostic, List.of(fix));
  }
}
