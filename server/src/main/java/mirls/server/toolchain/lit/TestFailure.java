package mirls.server.toolchain.lit;

import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;

/**
 * One reason why a test failed, on its CHECK or RUN line.
 *
 * @param actual the line of the output that FileCheck points to; empty if there is none
 * @param output the lines around that, or what a failing command printed
 */
public record TestFailure(Span span, String message, String actual, String output) {
  private static final Code CODE = Code.LIT_TEST_FAILED;

  public String summary() {
    return actual.isEmpty() ? message : message + "; the output has: " + actual;
  }

  public Diagnostic diagnostic() {
    return Diagnostic.error(span, CODE, output.isEmpty() ? summary() : summary() + "\n" + output);
  }
}
