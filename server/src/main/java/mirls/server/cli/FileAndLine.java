package mirls.server.cli;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An argument such as {@code a.mir:15}, or just {@code a.mir}. Lines count from 1. */
record FileAndLine(String name, OptionalInt line) {
  /** A column may follow, so that a place can be pasted from a diagnostic. */
  private static final Pattern WITH_LINE = Pattern.compile("(.+?):(\\d{1,9})(:\\d+)?:?");

  static FileAndLine of(String argument) {
    Matcher parts = WITH_LINE.matcher(argument);
    return parts.matches()
        ? new FileAndLine(parts.group(1), OptionalInt.of(Integer.parseInt(parts.group(2))))
        : new FileAndLine(argument, OptionalInt.empty());
  }
}
