package mirls.grammar.text;

/** What mirls refuses to go past. Each has a {@code limit.*} diagnostic. */
public final class Limits {
  public static final int FILE_SIZE = 128 * 1024 * 1024;
  public static final int NESTING = 256;
  public static final int TOKENS = 2_000_000;
  public static final int YAML_SECTION = 8 * 1024 * 1024;
  public static final int DIAGNOSTICS = 1000;

  private Limits() {}

  public static Diagnostic fileTooLarge() {
    return Diagnostic.warning(
        Span.at(0), Code.LIMIT_FILE_SIZE, "not checked: mirls reads files of up to 128 MB");
  }

  public static Diagnostic nestedTooDeeply(Span span) {
    return Diagnostic.warning(
        span,
        Code.LIMIT_NESTING,
        "not checked: mirls reads up to " + NESTING + " levels of nesting");
  }

  public static Diagnostic tooManyTokens(Span span) {
    return Diagnostic.warning(
        span,
        Code.LIMIT_STATEMENT_SIZE,
        "not checked: mirls reads up to 2,000,000 tokens in one statement");
  }

  public static Diagnostic yamlTooLarge(Span span) {
    return Diagnostic.warning(
        span,
        Code.LIMIT_STATEMENT_SIZE,
        "not checked: mirls reads up to 8 MB of such YAML under one key");
  }

  public static Diagnostic tooManyDiagnostics(Span span) {
    return Diagnostic.warning(
        span, Code.LIMIT_DIAGNOSTICS, "more findings follow: mirls shows up to 1,000 for a file");
  }
}
