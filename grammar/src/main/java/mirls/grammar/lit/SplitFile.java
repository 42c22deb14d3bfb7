package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** Finds the parts that {@code split-file} would write to files of their own. */
public final class SplitFile {
  private static final Pattern MARKER = Pattern.compile("(?:.|//)--- (.*)");

  private SplitFile() {}

  /** What precedes the first marker has no name. Unless a RUN line splits it, that is all. */
  public static List<Part> parts(SourceText source, List<RunLine> runLines) {
    List<Part> parts = new ArrayList<>();
    String name = "";
    int start = source.lineStart(0);
    if (runLines.stream().anyMatch(line -> line.mentions("split-file"))) {
      Matcher marker = MARKER.matcher(source.content());
      for (int line = 0; line < source.lineCount(); line++) {
        if (marker.region(source.lineStart(line), source.lineEnd(line)).matches()) {
          parts.add(new Part(name, new Span(start, marker.start()), false));
          name = marker.group(1).strip();
          start = source.lineStart(line + 1);
        }
      }
    }
    parts.add(new Part(name, new Span(start, source.length()), false));
    return parts;
  }
}
