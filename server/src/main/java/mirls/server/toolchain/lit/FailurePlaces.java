package mirls.server.toolchain.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Puts what lit reports on the lines of the test. */
record FailurePlaces(SourceText source) {
  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)\\berror\\b|Assertion|UNREACHABLE|not found|Bad machine code|Unknown ");
  private static final Pattern NAMED_LINE = Pattern.compile("\\bline (\\d{1,9})\\b");

  /** The shell reads all commands before it runs one, and has each on a line of its own. */
  private static final Pattern SHELL_PLACE = Pattern.compile("(?m)^.*\\.script: line (\\d{1,9}): ");

  private static final Pattern COMMENT_START = Pattern.compile("[\\s;#/]*");
  private static final int MOST_LINES = 12;
  private static final int LINES_BEFORE = 2;

  List<TestFailure> of(LitReport report) {
    String log = report.log().strip();
    return switch (report.status()) {
      case PASS, XFAIL, UNSUPPORTED -> List.of();
      case FAIL -> failed(Trace.of(report.log()));
      case XPASS -> plain(lineWith("XFAIL:"), "the test passes, though it is expected to fail");
      case TIMEOUT -> plain(lineWith("RUN:"), log.lines().findFirst().orElse("it timed out"));
      case UNRESOLVED -> unresolved(log);
    };
  }

  private List<TestFailure> failed(Trace trace) {
    Span command =
        trace.runLine().map(this::runLineAt).orElseGet(() -> unstartedCommand(trace.printed()));
    List<Mismatch> mismatches = Mismatch.in(trace.printed());
    List<String> others =
        trace.printed().stream()
            .takeWhile(line -> !Mismatch.starts(line))
            .filter(line -> !line.isBlank())
            .map(Trace::clipped)
            .toList();
    Optional<String> complaint = others.stream().filter(COMPLAINT.asPredicate()).findFirst();
    List<TestFailure> failures = new ArrayList<>();
    if (mismatches.isEmpty() || complaint.isPresent()) {
      String status = trace.exitCode().map(code -> " with status " + code).orElse("");
      failures.add(
          new TestFailure(
              command,
              "the command failed"
                  + complaint
                      .map(line -> ": " + SHELL_PLACE.matcher(line).replaceFirst("").strip())
                      .orElse(status),
              "",
              excerpt(others, complaint.map(others::indexOf).orElse(0))));
    }
    // A prefix may serve several RUN lines.
    String which =
        RunLine.all(source).size() > 1
            ? trace.runLine().map(line -> " (RUN at line " + line + ")").orElse("")
            : "";
    for (Mismatch mismatch : mismatches) {
      Optional<Span> check = lineOf(mismatch).map(this::commentOn);
      String elsewhere =
          check.isPresent() ? which : " (" + mismatch.file() + ":" + mismatch.line() + ")";
      failures.add(
          new TestFailure(
              check.orElse(command),
              mismatch.message() + elsewhere,
              mismatch.actual(),
              mismatch.around()));
    }
    return List.copyOf(failures);
  }

  /** The verifier prints a whole function before it says what is wrong. */
  private static String excerpt(List<String> lines, int complaint) {
    int start = Math.max(0, complaint - LINES_BEFORE);
    return String.join("\n", lines.subList(start, Math.min(lines.size(), start + MOST_LINES)));
  }

  /** By its text, since FileCheck may have read a {@code split-file} part or another file. */
  private Optional<Integer> lineOf(Mismatch mismatch) {
    String quote = squeezed(mismatch.quote());
    String file = "/" + mismatch.file().replace('\\', '/');
    IntStream partStarts =
        IntStream.range(0, source.lineCount())
            .filter(line -> opensPart(textOf(line), file))
            .map(line -> line + 1);
    return IntStream.concat(partStarts, IntStream.of(0))
        .map(start -> start + mismatch.line() - 1)
        .filter(line -> line >= 0 && line < source.lineCount())
        .filter(line -> !quote.isEmpty() && squeezed(textOf(line)).equals(quote))
        .boxed()
        .findFirst();
  }

  private static boolean opensPart(String line, String file) {
    int marker = line.indexOf("--- ");
    return marker > 0 && file.endsWith("/" + line.substring(marker + "--- ".length()).strip());
  }

  /** lit and FileCheck may garble what is not ASCII. */
  private static String squeezed(String line) {
    return line.replaceAll("\\\\x\\p{XDigit}{2}|[^!-~]|\\?", "");
  }

  private Span unstartedCommand(List<String> printed) {
    List<RunLine> lines = RunLine.all(source);
    return SHELL_PLACE
        .matcher(String.join("\n", printed))
        .results()
        .findFirst()
        .map(found -> Math.min(Integer.parseInt(found.group(1)), lines.size()))
        .filter(position -> position > 0)
        .map(position -> lines.get(position - 1).span())
        .orElseGet(() -> lineWith("RUN:"));
  }

  /** lit gives a sentence, or a traceback that ends in one. */
  private List<TestFailure> unresolved(String log) {
    String reason =
        log.lines()
            .filter(line -> !line.isBlank() && !line.equals("--"))
            .reduce((earlier, later) -> later)
            .orElse("it gives no reason")
            .replaceFirst("^(# |\\w+Error: )", "");
    Span place =
        NAMED_LINE
            .matcher(reason)
            .results()
            .findFirst()
            .map(found -> runLineAt(Integer.parseInt(found.group(1))))
            .orElseGet(() -> lineWith("RUN:"));
    return plain(place, "lit cannot run this test: " + Trace.clipped(reason));
  }

  private static List<TestFailure> plain(Span place, String message) {
    return List.of(new TestFailure(place, message, "", ""));
  }

  private Span runLineAt(int number) {
    int line = Math.max(0, Math.min(number, source.lineCount()) - 1);
    return RunLine.all(source).stream()
        .map(RunLine::span)
        .filter(span -> source.lineOf(span.start()) == line)
        .findFirst()
        .orElseGet(() -> commentOn(line));
  }

  private Span lineWith(String keyword) {
    return commentOn(source.lineOf(Math.max(0, source.find(keyword, 0))));
  }

  private Span commentOn(int line) {
    Span whole = source.line(line);
    Matcher start = COMMENT_START.matcher(textOf(line));
    return new Span(whole.start() + (start.lookingAt() ? start.end() : 0), whole.end());
  }

  private String textOf(int line) {
    return source.slice(source.line(line));
  }
}
