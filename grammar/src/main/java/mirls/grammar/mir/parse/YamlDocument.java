package mirls.grammar.mir.parse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;

/** Reads a YAML mapping that is a file of its own, and no part of MIR. */
public final class YamlDocument {
  private static final Pattern MARKER = Pattern.compile("(?m)^(?:---|\\.\\.\\.)(?=\\s|$)");
  private static final Pattern CONTENT = Pattern.compile("(?m)^[ \\t]*+[^#\\s]");

  private YamlDocument() {}

  /** Its entries, or else one problem. */
  public static Piece<Yaml.Entry> read(String text) {
    if (!CONTENT.matcher(MARKER.matcher(text).replaceAll("")).find()) {
      return new Piece<>(text.length(), List.of(), List.of());
    }
    Piece<Yaml.Entry> read = YamlSection.parse(text);
    if (!read.problems().isEmpty()) {
      return refused(text, read.problems().get(0).span(), reworded(read.problems().get(0)));
    }
    int end = read.nodes().stream().mapToInt(Yaml.Entry::end).max().orElse(0);
    Matcher marker = MARKER.matcher(text);
    return marker.find(end)
            && CONTENT.matcher(MARKER.matcher(text.substring(marker.end())).replaceAll("")).find()
        ? refused(text, Span.at(marker.start()), "expected one YAML document, found a second")
        : read;
  }

  /** The reader's own words are for a machine function. */
  private static String reworded(Diagnostic problem) {
    String message = problem.message();
    if (message.contains("alias") || message.contains("unexpected character found")) {
      return "a value that starts with '*' or '&' needs quotes";
    }
    return message.startsWith("expected a function's key")
        ? "expected keys with their values, as in 'key: value'"
        : message.replace("this section", "the file");
  }

  private static Piece<Yaml.Entry> refused(String text, Span span, String message) {
    return new Piece<>(
        text.length(), List.of(), List.of(Diagnostic.error(span, Code.SYNTAX_YAML, message)));
  }
}
