package mirls.grammar.lit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * A directive whose prefix some RUN line uses.
 *
 * @param head from the prefix to the colon
 * @param pattern without the blanks around it
 * @param isLiteral whether {@code {LITERAL}} takes their meaning from brackets and braces
 */
public record CheckLine(Word prefix, Kind kind, Span head, Span pattern, boolean isLiteral) {
  public enum Kind {
    PLAIN("", "Matches further on."),
    NEXT("-NEXT", "Matches on the line after the previous match."),
    SAME("-SAME", "Matches later on the line of the previous match."),
    NOT("-NOT", "Must not match between the matches before and after it."),
    DAG("-DAG", "Matches further on, in any order with the -DAG lines beside it."),
    LABEL("-LABEL", "Is matched first, and bounds where the lines up to the next label may match."),
    EMPTY("-EMPTY", "The line after the previous match is empty."),
    COUNT("-COUNT-", "Matches that many times, one after the other."),
    /** A suffix that FileCheck knows to be a mistake. */
    MALFORMED("", "FileCheck refuses this directive.");

    private final String suffix;
    private final String meaning;

    Kind(String suffix, String meaning) {
      this.suffix = suffix;
      this.meaning = meaning;
    }

    /** Those whose suffix is all there is to write. */
    public static List<Kind> named() {
      return List.of(PLAIN, NEXT, SAME, NOT, DAG, LABEL, EMPTY);
    }

    static Optional<Kind> withSuffix(String suffix) {
      return named().stream().filter(it -> it.suffix.equals(suffix)).findFirst();
    }

    public String suffix() {
      return suffix;
    }

    public String meaning() {
      return meaning;
    }

    public boolean followsOn() {
      return Stream.of(NEXT, SAME, EMPTY).anyMatch(this::equals);
    }

    /** Whether it fixes a place, which the next match is counted from. */
    public boolean isInOrder() {
      return this != NOT && this != DAG;
    }
  }

  public Span span() {
    return head.union(pattern);
  }
}
