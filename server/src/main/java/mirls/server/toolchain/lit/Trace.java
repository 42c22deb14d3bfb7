package mirls.server.toolchain.lit;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The end of lit's log of a failed test, whichever shell and release wrote it.
 *
 * @param runLine where the last command that started stands, counted from 1
 * @param printed the lines that it printed, without those of lit and the shell
 */
record Trace(Optional<Integer> runLine, List<String> printed, Optional<String> exitCode) {
  private static final Pattern MARKER = Pattern.compile("RUN: at line (\\d{1,9})\\b.*\n");
  private static final Pattern EXIT_CODE = Pattern.compile("(?m)^Exit Code: (-?\\d+)");
  private static final String OUTPUT = "\nCommand Output (";
  private static final int LONGEST_LINE = 400;
  private static final String QUOTED = "# | ";
  private static final Pattern BY_A_SHELL =
      Pattern.compile("\\++ .*|\\$ \".*|# command (output|stderr):|--|Command Output \\(.*");

  /** With a syntax error, bash quotes a line of lit's script that it never ran. */
  private static final Pattern SCRIPT_QUOTE = Pattern.compile("(?m)^.*\\.script: line \\d+: `.*\n");

  /** It keeps its blanks, which align a caret with the line above. */
  static String clipped(String line) {
    return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
  }

  static Trace of(String log) {
    // What precedes the output may list all the commands.
    String output = log.substring(Math.max(0, log.indexOf(OUTPUT)));
    output = SCRIPT_QUOTE.matcher(output).replaceAll("");
    Optional<MatchResult> last = MARKER.matcher(output).results().reduce((earlier, later) -> later);
    List<String> lines = output.substring(last.map(MatchResult::end).orElse(0)).lines().toList();
    boolean isLitsOwnShell = lines.stream().anyMatch(it -> it.startsWith("# executed command: "));
    return new Trace(
        last.map(marker -> Integer.valueOf(marker.group(1))),
        isLitsOwnShell
            ? lines.stream()
                .filter(line -> line.startsWith(QUOTED))
                .map(line -> line.substring(QUOTED.length()))
                .toList()
            : lines.stream().filter(BY_A_SHELL.asMatchPredicate().negate()).toList(),
        EXIT_CODE.matcher(log).results().findFirst().map(found -> found.group(1)));
  }
}
