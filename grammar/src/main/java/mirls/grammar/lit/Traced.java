package mirls.grammar.lit;

import java.util.Arrays;
import mirls.grammar.text.Span;

/** A text that is put together from stretches of the source, and knows where each came from. */
final class Traced {
  private final StringBuilder text = new StringBuilder();
  private int[] origins = new int[64];

  static Traced of(String source, Span span) {
    Traced traced = new Traced();
    traced.append(source, span);
    return traced;
  }

  void append(String source, Span span) {
    for (int at = span.start(); at < span.end(); at++) {
      append(source.charAt(at), at);
    }
  }

  void append(Traced other, int start, int end) {
    for (int at = start; at < end; at++) {
      append(other.text.charAt(at), other.origins[at]);
    }
  }

  void append(char c, int origin) {
    if (text.length() == origins.length) {
      origins = Arrays.copyOf(origins, 2 * origins.length);
    }
    origins[text.length()] = origin;
    text.append(c);
  }

  CharSequence text() {
    return text;
  }

  int length() {
    return text.length();
  }

  /** Of a stretch with several origins, the first. */
  Span origin(int start, int end) {
    int last = start;
    while (last + 1 < end && origins[last + 1] == origins[last] + 1) {
      last++;
    }
    return new Span(origins[start], origins[last] + 1);
  }
}
