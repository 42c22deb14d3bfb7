package mirls.grammar.text;

/** One finding. */
public record Diagnostic(Span span, Severity severity, Code code, String message) {
  public static Diagnostic error(Span span, Code code, String message) {
    return new Diagnostic(span, Severity.ERROR, code, message);
  }

  public static Diagnostic warning(Span span, Code code, String message) {
    return new Diagnostic(span, Severity.WARNING, code, message);
  }

  public static Diagnostic info(Span span, Code code, String message) {
    return new Diagnostic(span, Severity.INFO, code, message);
  }

  public static Diagnostic hint(Span span, Code code, String message) {
    return new Diagnostic(span, Severity.HINT, code, message);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Diagnostic shift(int distance) {
    return distance == 0 ? this : new Diagnostic(span.shift(distance), severity, code, message);
  }
}
