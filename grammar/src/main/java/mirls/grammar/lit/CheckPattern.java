package mirls.grammar.lit;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/**
 * What a directive looks for.
 *
 * @param blocks those in double braces or brackets, with them; all between them is plain text
 * @param problem why FileCheck cannot read it; what follows that place is left out
 */
public record CheckPattern(
    List<Span> blocks, List<Variable> variables, Optional<Diagnostic> problem) {
  /**
   * One place where a variable is written. {@code @LINE} is a numeric one.
   *
   * @param block the one that holds it
   */
  public record Variable(Word name, Span block, boolean defines, boolean isNumeric) {
    public boolean isBuiltIn() {
      return name.text().startsWith("@");
    }

    /** It outlives a label under {@code --enable-var-scope}. */
    public boolean isGlobal() {
      return name.text().startsWith("$");
    }
  }

  static final CheckPattern PLAIN = new CheckPattern(List.of(), List.of(), Optional.empty());

  public static CheckPattern of(SourceText source, CheckLine line) {
    return line.isLiteral() ? PLAIN : PatternReader.read(source, line.pattern());
  }
}
