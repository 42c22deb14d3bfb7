package mirls.grammar.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what recent stretches of one text were parsed to. Compilers print the same line over
 * and over, and as the model counts from the start of a piece, all its copies can be one object.
 */
public final class Repeats<T> {
  private static final int MOST_SLOTS = 1 << 14;
  private static final int CHARACTERS_PER_SLOT = 32;

  private record Seen<T>(int start, int length, T result) {}

  private final String text;
  private final Function<Span, T> parse;

  // Threads race on the slots without harm: entries are immutable, and a lost one is made again.
  private final List<@Nullable Seen<T>> slots;
  private final int[] hashes;

  public Repeats(String text, Function<Span, T> parse) {
    this.text = text;
    this.parse = parse;
    int wanted = Math.min(MOST_SLOTS, 1 + text.length() / CHARACTERS_PER_SLOT);
    this.slots = new ArrayList<>(Collections.nCopies(Integer.highestOneBit(wanted), null));
    this.hashes = new int[slots.size()];
  }

  /** What an equal stretch was parsed to, or else what this one parses to. */
  public T at(Span span) {
    int hash = 0;
    for (int i = span.start(); i < span.end(); i++) {
      hash = 31 * hash + text.charAt(i);
    }
    int slot = (hash ^ (hash >>> 15)) & (slots.size() - 1);
    Seen<T> seen = hashes[slot] == hash ? slots.get(slot) : null;
    if (seen != null
        && seen.length == span.length()
        && text.regionMatches(span.start(), text, seen.start, seen.length)) {
      return seen.result;
    }
    T result = parse.apply(span);
    slots.set(slot, new Seen<>(span.start(), span.length(), result));
    hashes[slot] = hash;
    return result;
  }
}
