package mirls.grammar.text;

import java.util.Locale;

/** How sure and how grave a diagnostic is. Only what LLVM rejects is an error. */
public enum Severity {
  ERROR,
  WARNING,
  INFO,
  HINT;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
