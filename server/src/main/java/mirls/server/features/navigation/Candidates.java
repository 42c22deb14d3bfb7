package mirls.server.features.navigation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mirls.grammar.text.Span;

/**
 * Keeps the best few of the words on offer: those that start with what is typed, then those that
 * hold it.
 */
final class Candidates {
  private static final int MOST = 200;

  private record Match(String text, Colour.Kind kind, Supplier<String> detail) {}

  private final int offset;
  private final Map<String, Match> starting = new LinkedHashMap<>();
  private final Map<String, Match> holding = new LinkedHashMap<>();
  private String typed;
  private boolean isPartial;

  Candidates(String typed, int offset) {
    this.typed = typed;
    this.offset = offset;
  }

  /** Completes only the end of the word, such as the subregister of {@code %0.sub}. */
  void skip(int length) {
    typed = typed.substring(length);
  }

  /** Says that a longer word may find more. */
  void markPartial() {
    isPartial = true;
  }

  void add(Colour.Kind kind, String detail, Iterable<String> words) {
    add(kind, "", words, word -> detail);
  }

  /** Only the words that are kept are described. */
  void add(
      Colour.Kind kind, String prefix, Iterable<String> words, UnaryOperator<String> describe) {
    String core = typed.replaceFirst("^[%@$!#]", "");
    for (String word : words) {
      if (starting.size() > MOST) {
        return;
      }
      String text = prefix + word;
      if (text.regionMatches(true, 0, typed, 0, typed.length())) {
        starting.putIfAbsent(text, new Match(text, kind, () -> describe.apply(word)));
      } else if (holding.size() <= MOST && core.length() > 1 && holds(text, core)) {
        holding.putIfAbsent(text, new Match(text, kind, () -> describe.apply(word)));
      }
    }
  }

  private static boolean holds(String text, String part) {
    for (int start = 0; start + part.length() <= text.length(); start++) {
      if (text.regionMatches(true, start, part, 0, part.length())) {
        return true;
      }
    }
    return false;
  }

  Completions best() {
    List<Completions.Item> items =
        Stream.concat(starting.values().stream(), holding.values().stream())
            .limit(MOST)
            .map(it -> new Completions.Item(it.text(), it.kind(), it.detail().get()))
            .toList();
    return new Completions(
        new Span(offset - typed.length(), offset),
        items,
        isPartial || starting.size() + holding.size() > MOST);
  }
}
