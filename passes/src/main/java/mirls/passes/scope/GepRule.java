package mirls.passes.scope;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Which indices of a GEP constant hoisting may turn into variables. */
public enum GepRule {
  /** LLVM's: those before the first that selects a field. Only Lanai prices an index. */
  CURRENT,
  /** Only the last one: a rule that was once proposed, and is unsound. */
  FIRST_LAST,
  /** Any, as before there was a rule. */
  NONE;

  public static final String CHOICES = "current, first-last or none";

  /** As flags and settings spell it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<GepRule> named(String label) {
    return Stream.of(values()).filter(rule -> rule.label().equals(label)).findFirst();
  }
}
