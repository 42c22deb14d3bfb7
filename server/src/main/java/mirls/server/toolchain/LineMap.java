package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.text.Change;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.features.Alignment;
import org.jspecify.annotations.Nullable;

/** Where the lines of a text are in a later version of it. */
public final class LineMap {
  private final SourceText before;
  private final SourceText after;
  private final int firstEdited;
  private final int lastBefore;
  private final int lastAfter;
  private final boolean isSame;
  private @Nullable Alignment between;

  public LineMap(SourceText before, SourceText after) {
    this.before = before;
    this.after = after;
    Change change = Change.between(before.content(), after.content());
    isSame = change.start() == change.oldEnd() && change.start() == change.newEnd();
    firstEdited = Math.min(before.lineOf(change.start()), after.lineOf(change.start()));
    lastBefore = before.lineOf(change.oldEnd());
    lastAfter = after.lineOf(change.newEnd());
  }

  boolean isSame() {
    return isSame;
  }

  /** How far a span has moved. Empty if one of its lines was edited, or one came between them. */
  public Optional<Integer> distanceOf(Span span) {
    if (isSame) {
      return Optional.of(0);
    }
    int first = before.lineOf(span.start());
    int last = before.lineOf(span.end());
    int now = partner(first);
    if (now < 0) {
      return Optional.empty();
    }
    int start = before.lineStart(first);
    int length = before.lineEnd(last) - start;
    boolean isIntact =
        after.content().regionMatches(after.lineStart(now), before.content(), start, length)
            && after.line(after.lineOf(after.lineStart(now) + length)).end()
                == after.lineStart(now) + length;
    return isIntact ? Optional.of(after.lineStart(now) - start) : Optional.empty();
  }

  private int partner(int line) {
    if (line < firstEdited) {
      return line;
    }
    if (line > lastBefore) {
      return line - lastBefore + lastAfter;
    }
    if (between == null) {
      between = Alignment.of(edited(before, lastBefore), edited(after, lastAfter));
    }
    int partner = between.partner(line - firstEdited);
    return partner < 0 ? partner : firstEdited + partner;
  }

  private List<String> edited(SourceText text, int last) {
    return IntStream.rangeClosed(firstEdited, last)
        .mapToObj(line -> text.slice(text.line(line)))
        .toList();
  }
}
