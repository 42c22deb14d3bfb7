package mirls.grammar.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replaces a span of the source, for a reason that a person can read. */
public record Edit(Span span, String replacement, String reason) {
  public static Edit insert(int offset, String text, String reason) {
    return new Edit(Span.at(offset), text, reason);
  }

  public static Edit delete(Span span, String reason) {
    return new Edit(span, "", reason);
  }

  /** The text after edits that do not overlap. Insertions at one offset keep their order. */
  public static String apply(String text, List<Edit> edits) {
    return rewrite(text, new Span(0, text.length()), edits);
  }

  /** One edit that does what all of these do, for clients that could apply only some of them. */
  public static Edit merge(String text, List<Edit> edits, String reason) {
    Span covered = edits.stream().map(Edit::span).reduce(Span::union).orElse(Span.at(0));
    return new Edit(covered, rewrite(text, covered, edits), reason);
  }

  private static String rewrite(String text, Span covered, List<Edit> edits) {
    List<Edit> ordered = new ArrayList<>(edits);
    ordered.sort(
        Comparator.<Edit>comparingInt(edit -> edit.span.start())
            .thenComparingInt(edit -> edit.span.end()));
    StringBuilder result = new StringBuilder(covered.length());
    int copied = covered.start();
    for (Edit edit : ordered) {
      if (edit.span.start() < copied) {
        throw new IllegalArgumentException("overlapping edits at offset " + edit.span.start());
      }
      result.append(text, copied, edit.span.start()).append(edit.replacement);
      copied = edit.span.end();
    }
    return result.append(text, copied, covered.end()).toString();
  }
}
