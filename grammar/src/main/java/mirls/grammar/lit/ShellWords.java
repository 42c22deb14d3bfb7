package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** Splits a command line as lit's shell does. A redirection stays with the name that it touches. */
final class ShellWords {

  /** Before anything else a backslash stays, as a log may have the paths of Windows. */
  private static final String ESCAPED = " \"';|<>()";

  private final Traced line;
  private final CharSequence text;
  private int at;

  private ShellWords(Traced line) {
    this.line = line;
    this.text = line.text();
  }

  static List<Word> of(Traced line) {
    return new ShellWords(line).all();
  }

  private List<Word> all() {
    List<Word> words = new ArrayList<>();
    while (at < text.length()) {
      int start = at;
      if (Character.isWhitespace(text.charAt(at))) {
        at++;
        continue;
      }
      at += separatorLength();
      String word = at > start ? text.subSequence(start, at).toString() : argument();
      Span span = line.origin(start, at);
      words.add(new Word(span.start(), span.end(), word));
    }
    return List.copyOf(words);
  }

  private int separatorLength() {
    boolean isDoubled = at + 1 < text.length() && text.charAt(at + 1) == text.charAt(at);
    return switch (text.charAt(at)) {
      case ';' -> 1;
      case '|' -> isDoubled ? 2 : 1;
      case '&' -> isDoubled ? 2 : 0;
      default -> 0;
    };
  }

  private String argument() {
    StringBuilder word = new StringBuilder();
    char quote = 0;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quote == 0 && (Character.isWhitespace(c) || separatorLength() > 0)) {
        break;
      } else if (c == '\\' && escapesNext(quote)) {
        word.append(text.charAt(++at));
      } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
        quote = quote == 0 ? c : 0;
      } else {
        word.append(c);
      }
    }
    return word.toString();
  }

  private boolean escapesNext(char quote) {
    String escaped = quote == 0 ? ESCAPED : quote == '"' ? "\"\\" : "";
    return at + 1 < text.length() && escaped.indexOf(text.charAt(at + 1)) >= 0;
  }
}
