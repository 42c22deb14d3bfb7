package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.lit.CheckPattern.Variable;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;

/** Reads what stands in {@code [[#%x,NAME:A + 1]]}: a format, a new variable and an expression. */
final class NumericBlock {
  private static final Pattern FORMAT =
      Pattern.compile("\\s*+(?:%(?:#(?=.*[xX]))?(?:\\.\\d++)?[udxX]?)?\\s*+,");
  private static final Pattern DEFINITION = Pattern.compile("\\s*+(\\$?[A-Za-z_]\\w*+)\\s*+:");
  private static final Pattern CONSTRAINT = Pattern.compile("\\s*+==");
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+(?:(" + PatternReader.NAME + ")(\\s*+\\()?|(0[xX]\\p{XDigit}++|\\d++)|(\\S))");
  private static final Set<String> FUNCTIONS = Set.of("add", "sub", "mul", "div", "min", "max");

  private final List<Variable> variables = new ArrayList<>();
  private final Span block;
  private final int origin;
  private final Optional<String> problem;

  NumericBlock(String text, int origin, Span block) {
    this.block = block;
    this.origin = origin;
    Matcher format = FORMAT.matcher(text);
    int at = format.lookingAt() ? format.end() : 0;
    Matcher definition = DEFINITION.matcher(text).region(at, text.length());
    boolean defines = definition.lookingAt();
    at = defines ? definition.end() : at;
    Matcher constraint = CONSTRAINT.matcher(text).region(at, text.length());
    problem = expression(text, constraint.lookingAt() ? constraint.end() : at);
    if (defines) {
      add(definition, true);
    }
  }

  /** The uses first, as they are read before the definition is made. */
  List<Variable> variables() {
    return variables;
  }

  Optional<String> problem() {
    return problem;
  }

  private Optional<String> expression(String text, int from) {
    boolean wantsOperand = true;
    int depth = 0;
    for (Matcher token = TOKEN.matcher(text).region(from, text.length()); token.find(); ) {
      String written = token.group().strip();
      if (!wantsOperand) {
        depth -= written.equals(")") ? 1 : 0;
        wantsOperand = !written.equals(")");
        if (depth < 0 || !written.matches(depth > 0 ? "[-+,)]" : "[-+)]")) {
          return Optional.of("expected + or -, found " + Wording.quote(written));
        }
      } else if (token.group(2) != null && !FUNCTIONS.contains(token.group(1))) {
        return Optional.of("the functions are add, sub, mul, div, min and max");
      } else if (written.endsWith("(")) {
        depth++;
      } else if (written.startsWith("@") && !written.equals("@LINE")) {
        return Optional.of("the only variable that starts with @ is @LINE");
      } else if (token.group(4) == null) {
        wantsOperand = false;
        if (token.group(1) != null) {
          add(token, false);
        }
      } else if (!written.equals("-")) {
        return Optional.of(
            written.equals("%")
                ? "expected a format such as %u, %d, %x or %.8X, and a comma"
                : "expected a number or a variable, found " + Wording.quote(written));
      }
    }
    return depth > 0 || (wantsOperand && !text.substring(from).isBlank())
        ? Optional.of("this expression is not complete")
        : Optional.empty();
  }

  private void add(Matcher name, boolean defines) {
    Word word = new Word(origin + name.start(1), origin + name.end(1), name.group(1));
    variables.add(new Variable(word, block, defines, true));
  }
}
