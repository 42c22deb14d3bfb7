package mirls.server.features;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** The difference between two texts, in the form that {@code patch} takes. */
public final class UnifiedDiff {
  private static final int CONTEXT_LINES = 3;

  private UnifiedDiff() {}

  /** Empty if the texts are equal. */
  public static String between(String name, String before, String after) {
    List<String> old = lines(before);
    List<String> next = lines(after);
    List<Change> changes =
        Alignment.of(old, next).gaps().stream()
            .map(
                gap ->
                    new Change(
                        DeltaType.CHANGE, gap.start(), gap.end(), gap.otherStart(), gap.otherEnd()))
            .toList();
    String header = headerName(name);
    return UnifiedDiffUtils.generateUnifiedDiff(
            header, header, old, Patch.generate(old, next, changes), CONTEXT_LINES)
        .stream()
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  /** As git writes it: a tab ends a name with spaces, and any stranger one is a C string. */
  private static String headerName(String name) {
    if (name.matches("[ -~&&[^\"\\\\]]*") && name.equals(name.strip())) {
      return name.contains(" ") ? name + "\t" : name;
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (byte unit : name.getBytes(StandardCharsets.UTF_8)) {
      boolean isPlain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
      quoted.append(isPlain ? Character.toString(unit) : "\\%03o".formatted(unit & 0xFF));
    }
    return quoted + "\"";
  }

  /** A carriage return stays part of its line, and so does the lack of a final line feed. */
  private static List<String> lines(String text) {
    return LineChanges.lines(text).stream()
        .map(
            line ->
                line.endsWith("\n")
                    ? line.substring(0, line.length() - 1)
                    : line + "\n\\ No newline at end of file")
        .toList();
  }
}
