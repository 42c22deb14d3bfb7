package mirls.grammar.syntax;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Form;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** Collects the first use of each form in the piece that is being lowered. */
public final class FormLog {
  private final List<Form.Use> uses = new ArrayList<>();
  private int noted;

  /** Takes null for syntax that every release has. */
  public void note(int start, int end, @Nullable Form form) {
    if (form != null) {
      noted++;
      for (int index = 0; index < uses.size(); index++) {
        if (uses.get(index).form().equals(form)) {
          return;
        }
      }
      uses.add(new Form.Use(new Span(start, end), form));
    }
  }

  public void note(Span span, @Nullable Form form) {
    note(span.start(), span.end(), form);
  }

  public List<Form.Use> uses() {
    return uses;
  }

  /** Grows with each use, repeated ones too. */
  int noted() {
    return noted;
  }
}
