package mirls.grammar.file;

import java.util.regex.Matcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.ir.parse.IrTokens;
import mirls.grammar.mir.parse.MirTokens;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;

/** The two languages that mirls reads. */
public enum Language {
  IR,
  MIR;

  private static final Pattern MIR_LINE = Pattern.compile("(?m)^(--- +\\||body: *\\|)");

  /** The tokens in a span, which may be half typed. Comments are left out, closed or not. */
  public List<Token> tokens(String text, Span span) {
    return this == IR ? IrTokens.read(text, span) : MirTokens.read(text, span);
  }

  public List<Token> tokens(String text) {
    return tokens(text, new Span(0, text.length()));
  }

  public static Optional<Language> ofName(String fileName) {
    String name = fileName.toLowerCase(Locale.ROOT);
    if (name.endsWith(".mir")) {
      return Optional.of(MIR);
    }
    return name.endsWith(".ll") ? Optional.of(IR) : Optional.empty();
  }

  /** By the name's extension, or for an unsaved buffer by what it holds. */
  public static Language of(String fileName, String text) {
    return ofName(fileName).orElseGet(() -> hasMirLine(text, "--- ") || hasMirLine(text, "body:") ? MIR : IR);
  }

  /** A log can be huge, and a search for a word is many times faster than one for a pattern. */
  private static boolean hasMirLine(String text, String word) {
    Matcher line = MIR_LINE.matcher(text).useAnchoringBounds(false);
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      if (line.region(at, text.length()).lookingAt()) {
        return true;
      }
    }
    return false;
  }
}
