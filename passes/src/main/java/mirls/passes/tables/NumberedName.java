package mirls.passes.tables;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A register's name around its first number, which is -1 if it has none: {@code $f}, 8, {@code _d}.
 */
record NumberedName(String stem, int number, String rest) {
  static final Comparator<NumberedName> ORDER =
      Comparator.comparing(NumberedName::stem)
          .thenComparing(NumberedName::rest)
          .thenComparingInt(NumberedName::number);

  private static final Pattern PARTS = Pattern.compile("(\\D*)(0|[1-9]\\d{0,8})(.*)");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  static NumberedName of(String name) {
    Matcher parts = PARTS.matcher(name);
    return parts.matches()
        ? new NumberedName(parts.group(1), Integer.parseInt(parts.group(2)), parts.group(3))
        : new NumberedName(name, -1, "");
  }

  boolean hasNumber() {
    return number >= 0;
  }

  /** What it has in common with the registers that differ from it only in their numbers. */
  String family() {
    return stem + "#" + DIGITS.matcher(rest).replaceAll("");
  }

  /** The name with the next number; itself if it has none. */
  NumberedName next() {
    return hasNumber() ? new NumberedName(stem, number + 1, rest) : this;
  }

  @Override
  public String toString() {
    return hasNumber() ? stem + number + rest : stem;
  }
}
