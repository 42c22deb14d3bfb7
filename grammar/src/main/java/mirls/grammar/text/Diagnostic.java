package mirls.grammar.text;

/**
 * One finding.
 *
 * @param isDoubt whether it is a warning only because the file's LLVM may differ from the one that
 *     mirls knows, so that the verdict of that LLVM settles it
 */
public record Diagnostic(Span span, Severity severity, Code code, String message, boolean isDoubt) {
  public Diagnostic(Span span, Severity severity, Code code, String message) {
    this(span, severity, code, message, false);
  }

  public static Diagnostic doubt(Span span, Code code, String message) {
    return new Diagnostic(span, Severity.WARNING, code, message, true);
  }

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
    return distance == 0
        ? this
        : new Diagnostic(span.shift(distance), severity, code, message, isDoubt);
  }
}
