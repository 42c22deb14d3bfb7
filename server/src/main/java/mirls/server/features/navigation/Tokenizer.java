package mirls.server.features.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Cuts any text into tokens and drops the comments. Nothing is an error. */
final class Tokenizer {
  private static final List<String> DOTTED =
      List.of(
          "%bb.",
          "%ir.", "%ir-block.", "%stack.", "%fixed-stack.", "%const.", "%jump-table.", "%subreg.");

  private final String text;
  private final int end;
  private final List<Token> tokens = new ArrayList<>();
  private boolean machine;
  private int at;

  private Tokenizer(String text, Span span, Language language) {
    this.text = text;
    this.at = span.start();
    this.end = span.end();
    this.machine = language == Language.MIR;
  }

  static List<Token> read(SourceText source, Span span, Language language) {
    Tokenizer tokenizer = new Tokenizer(source.content(), span, language);
    while (tokenizer.at < span.end()) {
      tokenizer.step();
    }
    return tokenizer.tokens;
  }

  static boolean isNamePart(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || "-_$.".indexOf(c) >= 0);
  }

  /** Whether a name of MIR goes on past a dot, which after a register starts a subregister. */
  static boolean isDotted(String text, int start) {
    for (String prefix : DOTTED) {
      if (text.startsWith(prefix, start)) {
        return true;
      }
    }
    return false;
  }

  private void step() {
    char c = text.charAt(at);
    if (c <= ' ') {
      at++;
    } else if (c == ';') {
      at = skip(at, it -> it != '\n' && it != '\r');
    } else if (text.startsWith("/*", at)) {
      at = past("*/", at + 2);
    } else if (machine && text.startsWith("<mcsymbol ", at)) {
      take(Token.Kind.STRING, past(">", at));
    } else if (machine && (c == '%' || c == '$')) {
      take(Token.Kind.MACHINE_NAME, machineNameEnd());
    } else if (c == '"') {
      takeUnlessKey(Token.Kind.STRING, past("\"", at + 1));
    } else if (c == '%' || c == '@' || c == '&') {
      take(Token.Kind.NAME, nameEnd(at + 1));
    } else if (c == '$') {
      takeUnlessKey(Token.Kind.NAME, nameEnd(at + 1));
    } else if ((c == '!' || c == '#' || c == '^') && partsEnd(at + 1) > at + 1) {
      take(Token.Kind.NAME, partsEnd(at + 1));
    } else if (isNamePart(c)) {
      boolean number = Character.isDigit(c == '-' ? charAt(at + 1) : c);
      takeUnlessKey(number ? Token.Kind.NUMBER : Token.Kind.WORD, partsEnd(at));
    } else {
      // Between backticks, MIR holds a constant of IR.
      machine ^= c == '`';
      take(Token.Kind.PUNCTUATION, at + 1);
    }
  }

  private int machineNameEnd() {
    if (!isDotted(text, at)) {
      return skip(at + 1, c -> c != '.' && isNamePart((char) c));
    }
    return nameEnd(Math.min(end, text.indexOf('.', at) + 1));
  }

  private int nameEnd(int from) {
    return charAt(from) == '"' ? past("\"", from + 1) : partsEnd(from);
  }

  private int partsEnd(int from) {
    return skip(from, c -> isNamePart((char) c));
  }

  private int skip(int from, IntPredicate wanted) {
    int offset = from;
    while (offset < end && wanted.test(text.charAt(offset))) {
      offset++;
    }
    return offset;
  }

  private int past(String closer, int from) {
    for (int offset = from; offset + closer.length() <= end; offset++) {
      if (text.startsWith(closer, offset)) {
        return offset + closer.length();
      }
    }
    return end;
  }

  private char charAt(int offset) {
    return offset < end ? text.charAt(offset) : ' ';
  }

  private void takeUnlessKey(Token.Kind kind, int to) {
    take(!machine && charAt(to) == ':' ? Token.Kind.KEY : kind, to);
  }

  private void take(Token.Kind kind, int to) {
    tokens.add(new Token(kind, at, to, text.substring(at, to)));
    at = to;
  }
}
