package mirls.grammar.text;

import java.util.ArrayList;
import java.util.List;

/** Collects edits of lists with commas. They touch only the items that differ. */
public final class ListEdits {
  private final SourceText source;
  private final String reason;
  private final List<Edit> edits = new ArrayList<>();

  public ListEdits(SourceText source, String reason) {
    this.source = source;
    this.reason = reason;
  }

  public void replace(Span span, String text) {
    if (!source.slice(span).equals(text)) {
      edits.add(new Edit(span, text, reason));
    }
  }

  /**
   * Turns some items of a list into others.
   *
   * @param after the end of the item before them, which stays
   */
  public void rewrite(int after, List<Span> written, List<String> wanted) {
    int oldEnd = written.size();
    int newEnd = wanted.size();
    while (oldEnd > 0
        && newEnd > 0
        && source.slice(written.get(oldEnd - 1)).equals(wanted.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    int kept = Math.min(oldEnd, newEnd);
    for (int index = 0; index < kept; index++) {
      replace(written.get(index), wanted.get(index));
    }
    int endOfKept = kept == 0 ? after : written.get(kept - 1).end();
    if (oldEnd > kept) {
      replace(new Span(endOfKept, written.get(oldEnd - 1).end()), "");
    } else if (newEnd > kept) {
      replace(Span.at(endOfKept), ", " + String.join(", ", wanted.subList(kept, newEnd)));
    }
  }

  public List<Edit> all() {
    return List.copyOf(edits);
  }
}
