package mirls.server.features;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The difference between two texts, in the form that {@code patch} takes. */
public final class UnifiedDiff {
  private static final int CONTEXT_LINES = 3;
  private static final Pattern AFTER_LINE_FEED = Pattern.compile("(?<=\n)");

  private UnifiedDiff() {}

  /** Empty if the texts are equal. */
  public static String between(String name, String before, String after) {
    List<String> old = lines(before);
    var patch = DiffUtils.diff(old, lines(after));
    return UnifiedDiffUtils.generateUnifiedDiff(name, name, old, patch, CONTEXT_LINES).stream()
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  /** A carriage return stays part of its line, and so does the lack of a final line feed. */
  private static List<String> lines(String text) {
    return AFTER_LINE_FEED
        .splitAsStream(text)
        .map(
            line ->
                line.endsWith("\n")
                    ? line.substring(0, line.length() - 1)
                    : line + "\n\\ No newline at end of file")
        .toList();
  }
}
