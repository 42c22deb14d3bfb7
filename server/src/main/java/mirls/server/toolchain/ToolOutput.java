package mirls.server.toolchain;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a tool left when it ended by itself. */
record ToolOutput(Tool tool, int status, String out, String err) {
  private static final int LONGEST_REASON = 300;
  private static final Pattern NOISE =
      Pattern.compile("PLEASE submit|Stack dump|\\s*#?\\d+[. ]|.*warning: ");

  boolean succeeded() {
    return status == 0;
  }

  /** LLVM also aborts on purpose, and then says why. */
  boolean crashed() {
    return status != 0 && status != 1 && !err.contains("LLVM ERROR: ");
  }

  ToolFailure failure() {
    String reason =
        Stream.concat(
                err.lines()
                    .filter(
                        line ->
                            line.startsWith("*** Bad machine code")
                                || line.startsWith("LLVM ERROR: ")),
                err.lines().filter(line -> !line.isBlank() && !NOISE.matcher(line).lookingAt()))
            .findFirst()
            .map(
                line ->
                    ": "
                        + line.substring(0, Math.min(line.length(), LONGEST_REASON))
                            .replaceAll("\\p{Cc}", " "))
            .orElse("");
    return new ToolFailure(
        tool.program() + (crashed() ? " crashed" : " failed") + " with status " + status + reason);
  }
}
