package mirls.passes.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/**
 * A comment in a case file about the nearest line above it that is no comment.
 *
 * <pre>
 * ; error statepoint.count: 0, «1», @f -- part of the message
 * ; hover: «@f» -- part of the hover
 * ; assist: «@f» -- part of the title of an assist there
 * </pre>
 *
 * @param kind a severity, {@code hover} or {@code assist}
 */
record Expectation(String kind, String code, Span span, String text) {
  private static final Pattern COMMENT =
      Pattern.compile(
          "\\s*[;#] (error|warning|info|hint|hover|assist) ?([\\w.-]*): (.*)«(.*)»(.*?)(?: -- (.*))?");

  static List<Expectation> in(SourceText source) {
    List<Expectation> expectations = new ArrayList<>();
    Span subject = Span.at(0);
    for (int line = 0; line < source.lineCount(); line++) {
      String text = source.slice(source.line(line));
      Matcher comment = COMMENT.matcher(text);
      if (comment.matches()) {
        int context =
            source.slice(subject).indexOf(comment.group(3) + comment.group(4) + comment.group(5));
        assertThat(context).as("the place that line %d names", line + 1).isNotNegative();
        int start = subject.start() + context + comment.group(3).length();
        Span span = new Span(start, start + comment.group(4).length());
        expectations.add(
            new Expectation(
                comment.group(1), comment.group(2), span, Objects.toString(comment.group(6), "")));
      } else if (!text.matches("\\s*(;|# ).*")) {
        subject = source.line(line);
      }
    }
    return expectations;
  }

  boolean isDiagnostic() {
    return !code.isEmpty();
  }

  boolean matches(Diagnostic diagnostic) {
    return diagnostic.severity().label().equals(kind)
        && diagnostic.code().toString().equals(code)
        && diagnostic.span().equals(span)
        && diagnostic.message().contains(text);
  }
}
