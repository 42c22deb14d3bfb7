package mirls.server.toolchain.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One error of FileCheck.
 *
 * @param line in the file of checks, counted from 1
 * @param quote that line as FileCheck prints it, with one blank for each run of them
 * @param actual the line of its input that it points to, or nothing
 * @param around the numbered lines of the input near that
 */
record Mismatch(String file, int line, String quote, String message, String actual, String around) {
  private static final Pattern ERROR = Pattern.compile("(.+?):(\\d{1,9}):\\d+: error: (.*)");
  private static final Pattern NOTE = Pattern.compile(".+?:(\\d{1,9}):(\\d{1,9}): note: (.*)");
  private static final Pattern DUMPED = Pattern.compile(" *(\\d{1,9}): (.*)");

  /** With these, LLVM's other tools report in the same form. */
  private static final Pattern BY_ANOTHER_TOOL = Pattern.compile("[-\\w./\\\\]+: .*");

  private static final String SCANNING = "scanning from here";

  /** FileCheck's notes, the most telling first. */
  private static final List<String> POINTERS =
      List.of(
          "non-matching line", "possible intended match", "found here", "match was here", SCANNING);

  private static final int LINES_BEFORE = 2;
  private static final int LINES_AFTER = 3;

  static List<Mismatch> in(List<String> printed) {
    NavigableMap<Integer, String> input = dumpedInput(printed);
    List<Mismatch> found = new ArrayList<>();
    for (int at = 0; at + 1 < printed.size(); at++) {
      if (starts(printed.get(at))) {
        List<String> rest =
            printed.subList(at + 1, printed.size()).stream()
                .takeWhile(line -> !starts(line) && !line.startsWith("Input file: "))
                .toList();
        found.add(read(printed.get(at), rest, input));
      }
    }
    return found;
  }

  static boolean starts(String line) {
    Matcher error = ERROR.matcher(line);
    return line.contains(": error: ")
        && error.matches()
        && !BY_ANOTHER_TOOL.matcher(error.group(1)).matches()
        && !line.startsWith("<stdin>:");
  }

  private static Mismatch read(
      String head, List<String> rest, NavigableMap<Integer, String> input) {
    MatchResult error = ERROR.matcher(head).results().findFirst().orElseThrow();
    Optional<Map.Entry<Integer, String>> actual =
        POINTERS.stream().flatMap(pointer -> pointedTo(pointer, rest, input).stream()).findFirst();
    return new Mismatch(
        error.group(1),
        Integer.parseInt(error.group(2)),
        rest.isEmpty() ? "" : rest.get(0),
        error.group(3),
        actual.map(it -> Trace.clipped(it.getValue().strip())).orElse(""),
        actual.map(it -> around(it.getKey(), input)).orElse(""));
  }

  /** Each note is followed by the line that it is about. */
  private static Optional<Map.Entry<Integer, String>> pointedTo(
      String pointer, List<String> lines, NavigableMap<Integer, String> input) {
    for (int at = 0; at + 1 < lines.size(); at++) {
      Matcher note = NOTE.matcher(lines.get(at));
      if (lines.get(at).contains(pointer) && note.matches()) {
        int number = Integer.parseInt(note.group(1));
        String text = lines.get(at + 1);
        // A search that starts at the end of a line is about the next one.
        boolean isPast =
            pointer.equals(SCANNING)
                && Integer.parseInt(note.group(2)) > text.length()
                && input.containsKey(number + 1);
        return Optional.of(isPast ? input.higherEntry(number) : Map.entry(number, text));
      }
    }
    return Optional.empty();
  }

  private static NavigableMap<Integer, String> dumpedInput(List<String> printed) {
    NavigableMap<Integer, String> input = new TreeMap<>();
    printed.stream()
        .dropWhile(line -> !line.equals("<<<<<<"))
        .map(DUMPED::matcher)
        .filter(Matcher::matches)
        .forEach(it -> input.putIfAbsent(Integer.valueOf(it.group(1)), it.group(2)));
    return input;
  }

  private static String around(int number, NavigableMap<Integer, String> input) {
    return input.subMap(number - LINES_BEFORE, true, number + LINES_AFTER, true).entrySet().stream()
        .map(
            line ->
                "%s%4d | %s"
                    .formatted(
                        line.getKey() == number ? ">" : " ",
                        line.getKey(),
                        Trace.clipped(line.getValue()))
                    .stripTrailing())
        .collect(Collectors.joining("\n"));
  }
}
