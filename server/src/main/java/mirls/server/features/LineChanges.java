package mirls.server.features;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;

/** The difference between two texts, as edits of whole lines. */
public final class LineChanges {
  private static final Pattern AFTER_LINE_FEED = Pattern.compile("(?<=\n)");

  private LineChanges() {}

  public static List<Edit> between(String before, String after, String reason) {
    List<String> old = lines(before);
    List<String> next = lines(after);
    int[] starts = new int[old.size() + 1];
    for (int line = 0; line < old.size(); line++) {
      starts[line + 1] = starts[line] + old.get(line).length();
    }
    return Alignment.of(old, next).gaps().stream()
        .map(
            gap ->
                new Edit(
                    new Span(starts[gap.start()], starts[gap.end()]),
                    String.join("", next.subList(gap.otherStart(), gap.otherEnd())),
                    reason))
        .toList();
  }

  /** Each with its line break. */
  static List<String> lines(String text) {
    return AFTER_LINE_FEED.splitAsStream(text).filter(line -> !line.isEmpty()).toList();
  }
}
