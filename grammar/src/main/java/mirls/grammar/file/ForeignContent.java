package mirls.grammar.file;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Recognises other formats that share the extensions {@code .ll} and {@code .mir}. */
public final class ForeignContent {
  private static final int SAMPLE = 1 << 14;

  private record Format(Pattern sign, String description) {
    Format(String sign, String description) {
      this(Pattern.compile(sign), description);
    }
  }

  private static final List<Format> BINARY =
      List.of(
          new Format(
              "\\A(BC\uFFFD|\uFFFD+\u0017\u000B)",
              "LLVM bitcode: 'llvm-dis' turns it into text that mirls reads"),
          new Format(
              "\\A\uFFFD{0,2}(?s:.\u0000|\u0000.){4}",
              "UTF-16 or binary data: LLVM and mirls read UTF-8"));

  private static final List<Format> TEXTUAL =
      List.of(
          new Format(
              "(?m)^(// MIR for `|// WARNING: This output format is intended for human|fn [^\\n]*\\) -> [^\\n]*\\{\\s+(let|debug) )",
              "the MIR of rustc, which is not LLVM's Machine IR"),
          new Format("(?m)^(%%\\s*$|%\\{\\s*$|%option )", "a Lex source, not LLVM IR"));

  private ForeignContent() {}

  static Optional<Diagnostic> note(SourceText source) {
    return noteIfBinary(source.content()).or(() -> note(source.content(), TEXTUAL));
  }

  /** For the start of a file, read as UTF-8. */
  public static Optional<Diagnostic> noteIfBinary(String text) {
    return note(text, BINARY);
  }

  private static Optional<Diagnostic> note(String text, List<Format> formats) {
    String sample = text.substring(0, Math.min(SAMPLE, text.length()));
    return formats.stream()
        .filter(format -> format.sign.matcher(sample).find())
        .findFirst()
        .map(
            format ->
                Diagnostic.info(
                    Span.at(0), Code.SYNTAX_FOREIGN_FILE, "this is " + format.description));
  }
}
