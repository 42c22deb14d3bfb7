package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** Finds directives where FileCheck does: anywhere, in a comment or not. */
public final class CheckLineScanner {
  static final Pattern MODIFIERS = Pattern.compile("\\{ *+LITERAL *+(?:, *+LITERAL *+)*+}");

  private static final String PLACED = "(?:NEXT|SAME|EMPTY|DAG)";
  private static final Pattern MISTAKE =
      Pattern.compile(
          "(?:-NOT-%1$s|-%1$s-NOT|_(?:%1$s|NOT|LABEL|COUNT-\\d++)|-COUNT-[\\w-]*+)$"
              .formatted(PLACED));
  private static final Pattern COUNT = Pattern.compile("-COUNT-0*+[1-9]\\d{0,8}$");

  /** No prefix is longer, and a search for a suffix must stay short. */
  private static final int LONGEST_WORD = 400;

  private final SourceText source;
  private final String text;
  private final Set<String> prefixes;
  private final Set<String> comments;
  private final BitSet initials = new BitSet();

  private CheckLineScanner(SourceText source, Set<String> prefixes, Set<String> comments) {
    this.source = source;
    this.text = source.content();
    this.prefixes = prefixes;
    this.comments = comments;
    for (Set<String> words : List.of(prefixes, comments)) {
      words.stream().filter(it -> !it.isEmpty()).forEach(it -> initials.set(it.charAt(0)));
    }
  }

  /** A line may have several, of which each call of FileCheck reads the first that is its own. */
  public static List<CheckLine> all(SourceText source, Set<String> prefixes, Set<String> comments) {
    return prefixes.isEmpty() ? List.of() : new CheckLineScanner(source, prefixes, comments).scan();
  }

  static boolean isWordPart(char c) {
    return (c < 128 && Character.isLetterOrDigit(c)) || c == '-' || c == '_';
  }

  private List<CheckLine> scan() {
    List<CheckLine> lines = new ArrayList<>();
    for (int colon = text.indexOf(':'); colon >= 0; colon = text.indexOf(':', colon + 1)) {
      int end = beforeModifiers(colon);
      int start = end;
      while (start > 0 && isWordPart(text.charAt(start - 1))) {
        start--;
      }
      if (start < end && end - start < LONGEST_WORD && initials.get(text.charAt(start))) {
        Word word = new Word(start, end, text.substring(start, end));
        if (end == colon && comments.contains(word.text())) {
          colon = source.lineEnd(source.lineOf(colon));
        } else {
          directive(word, colon).ifPresent(lines::add);
        }
      }
    }
    return lines;
  }

  private int beforeModifiers(int colon) {
    if (colon == 0 || text.charAt(colon - 1) != '}') {
      return colon;
    }
    int brace = colon - 2;
    while (brace > 0 && "LITERAL, ".indexOf(text.charAt(brace)) >= 0) {
      brace--;
    }
    return brace > 0 && MODIFIERS.matcher(text).region(brace, colon).matches() ? brace : colon;
  }

  private Optional<CheckLine> directive(Word word, int colon) {
    String written = word.text();
    if (prefixes.contains(written)) {
      return line(word, written.length(), Kind.PLAIN, colon);
    }
    int dash = Math.max(0, written.lastIndexOf('-'));
    Matcher count = COUNT.matcher(written);
    Matcher mistake = MISTAKE.matcher(written);
    return Kind.withSuffix(written.substring(dash))
        .flatMap(kind -> line(word, dash, kind, colon))
        .or(() -> count.find() ? line(word, count.start(), Kind.COUNT, colon) : Optional.empty())
        .or(
            () ->
                mistake.find()
                    ? line(word, mistake.start(), Kind.MALFORMED, colon)
                    : Optional.empty());
  }

  private Optional<CheckLine> line(Word word, int prefixLength, Kind kind, int colon) {
    String prefix = word.text().substring(0, prefixLength);
    if (!prefixes.contains(prefix)) {
      return Optional.empty();
    }
    int start = colon + 1;
    int end = source.lineEnd(source.lineOf(colon));
    while (start < end && isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    return Optional.of(
        new CheckLine(
            new Word(word.start(), word.start() + prefixLength, prefix),
            kind,
            new Span(word.start(), colon + 1),
            new Span(start, end),
            word.end() < colon));
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }
}
