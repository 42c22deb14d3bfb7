package mirls.eclipse;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Comments lines of a MIR file out or in: with {@code ;} in code, and {@code #} in its YAML. */
final class MirComments {
  private static final Pattern OPENS_CODE =
      Pattern.compile("(---|\\s*body:)\\s+\\|[-+\\d]*\\s*(#.*)?");

  /** Replaces some characters of one line. */
  record Change(int line, int column, int length, String text) {}

  private MirComments() {}

  /** Lines count from 0, and the last is included. Blank ones are left alone. */
  static List<Change> toggle(List<String> lines, int first, int last) {
    List<Integer> chosen =
        IntStream.rangeClosed(first, last).filter(it -> !lines.get(it).isBlank()).boxed().toList();
    if (chosen.stream().allMatch(line -> isComment(lines.get(line)))) {
      return chosen.stream().map(line -> uncomment(line, lines.get(line))).toList();
    }
    // Past the code that it starts in, the selection takes away the lines that open any other.
    int endOfCode = endOfCodeAround(lines, chosen.get(0));
    int column =
        chosen.stream()
            .filter(line -> line < endOfCode && !isYamlComment(lines.get(line)))
            .mapToInt(line -> indentOf(lines.get(line)))
            .min()
            .orElse(0);
    return chosen.stream()
        .map(
            line ->
                line < endOfCode && !isYamlComment(lines.get(line))
                    ? new Change(line, column, 0, "; ")
                    : new Change(line, 0, 0, "# "))
        .toList();
  }

  private static Change uncomment(int line, String text) {
    int column = indentOf(text);
    return new Change(line, column, text.startsWith(" ", column + 1) ? 2 : 1, "");
  }

  /** The first line after the body or the IR that holds a line; in YAML, at most that line. */
  private static int endOfCodeAround(List<String> lines, int line) {
    int opener = line - 1;
    while (opener >= 0 && !OPENS_CODE.matcher(lines.get(opener)).matches()) {
      opener--;
    }
    int end = opener + 1;
    while (opener >= 0 && end < lines.size() && continues(lines.get(opener), lines.get(end))) {
      end++;
    }
    return end;
  }

  private static boolean continues(String opener, String line) {
    if (opener.startsWith("---")) {
      return !line.startsWith("---") && !line.startsWith("...");
    }
    return line.isBlank() || isYamlComment(line) || indentOf(line) > indentOf(opener);
  }

  private static boolean isComment(String line) {
    return ";#".indexOf(line.charAt(indentOf(line))) >= 0;
  }

  private static boolean isYamlComment(String line) {
    return line.startsWith("#");
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }
}
