package mirls.grammar.file;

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

  /** A log can be huge, and MIR shows what it is early. */
  private static final int SAMPLE = 1 << 20;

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
    return ofName(fileName)
        .orElseGet(
            () ->
                MIR_LINE.matcher(text).region(0, Math.min(SAMPLE, text.length())).find()
                    ? MIR
                    : IR);
  }
}
