package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.lit.CheckPattern.Variable;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** Reads the blocks of a pattern. Its offsets count from the pattern. */
final class PatternReader {
  static final Pattern NAME = Pattern.compile("[$@]?[A-Za-z_]\\w*+");

  private static final Pattern LINE = Pattern.compile("@LINE(?:[-+]\\d++)?");

  private final String text;
  private final int origin;
  private final List<Span> blocks = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();
  private Optional<Diagnostic> problem = Optional.empty();

  private PatternReader(String text, int origin) {
    this.text = text;
    this.origin = origin;
  }

  static CheckPattern read(SourceText source, Span span) {
    String text = source.slice(span);
    if (!text.contains("[[") && !text.contains("{{")) {
      return CheckPattern.PLAIN;
    }
    PatternReader reader = new PatternReader(text, span.start());
    for (int at = 0; at < text.length() && reader.problem.isEmpty(); ) {
      at = reader.step(at);
    }
    return new CheckPattern(
        List.copyOf(reader.blocks), List.copyOf(reader.variables), reader.problem);
  }

  private int step(int at) {
    boolean isRegex = text.startsWith("{{", at);
    // Of three brackets, the first is plain text.
    if (!isRegex && (!text.startsWith("[[", at) || text.startsWith("[[[", at))) {
      return at + 1;
    }
    int close = isRegex ? text.indexOf("}}", at + 2) : closingBrackets(at + 2);
    if (close < 0) {
      refuse(at, text.length(), isRegex ? "this '{{' has no '}}'" : "this '[[' has no ']]'");
      return text.length();
    }
    Span block = new Span(at, close + 2).shift(origin);
    blocks.add(block);
    if (isRegex) {
      regex(at + 2, close);
    } else if (text.charAt(at + 2) == '#') {
      NumericBlock numeric =
          new NumericBlock(text.substring(at + 3, close), origin + at + 3, block);
      variables.addAll(numeric.variables());
      numeric.problem().ifPresent(it -> refuse(at, close + 2, it));
    } else {
      variable(at + 2, close, block);
    }
    return close + 2;
  }

  /** A regular expression in it may have brackets of its own. */
  private int closingBrackets(int from) {
    int depth = 0;
    for (int at = from; at < text.length() && depth >= 0; at++) {
      if (depth == 0 && text.startsWith("]]", at)) {
        return at;
      }
      switch (text.charAt(at)) {
        case '\\' -> at++;
        case '[' -> depth++;
        case ']' -> depth--;
        default -> {}
      }
    }
    return -1;
  }

  private void variable(int start, int end, Span block) {
    Matcher name = NAME.matcher(text).region(start, end);
    boolean isLine = text.startsWith("@", start);
    if (isLine && !LINE.matcher(text).region(start, end).matches()) {
      refuse(start - 2, end + 2, "expected @LINE, @LINE+N or @LINE-N, with no blanks");
    } else if (!name.lookingAt()
        || !(isLine || name.end() == end || text.charAt(name.end()) == ':')) {
      refuse(
          start - 2,
          end + 2,
          "expected [[NAME]] or [[NAME:regex]], with letters, digits and _ in the name;"
              + " {{\\[\\[}} matches two brackets");
    } else {
      boolean defines = !isLine && name.end() < end;
      Word word = new Word(origin + start, origin + name.end(), name.group());
      variables.add(new Variable(word, block, defines, isLine));
      if (defines && name.end() + 1 < end) {
        regex(name.end() + 1, end);
      }
    }
  }

  private void regex(int start, int end) {
    PosixRegex.fault(text.substring(start, end))
        .ifPresent(it -> refuse(start, Math.max(end, start + 1), "this regular expression " + it));
  }

  private void refuse(int start, int end, String reason) {
    problem =
        Optional.of(
            Diagnostic.warning(new Span(start, end).shift(origin), Code.LIT_PATTERN, reason));
  }
}
