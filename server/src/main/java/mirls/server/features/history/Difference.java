package mirls.server.features.history;

import java.util.List;
import mirls.grammar.dump.CodeLine;
import mirls.server.features.Alignment;

/** How many lines a pass added and removed. Blank lines do not count. */
public record Difference(int added, int removed) {
  static final Difference NONE = new Difference(0, 0);

  static Difference between(List<String> before, List<String> after) {
    int added = 0;
    int removed = 0;
    for (Alignment.Gap gap : Alignment.of(before, after).gaps()) {
      removed += countCode(before.subList(gap.start(), gap.end()));
      added += countCode(after.subList(gap.otherStart(), gap.otherEnd()));
    }
    return new Difference(added, removed);
  }

  static List<String> texts(List<CodeLine> lines) {
    return lines.stream().map(CodeLine::text).toList();
  }

  private static int countCode(List<String> lines) {
    int count = 0;
    for (String line : lines) {
      count += line.isEmpty() ? 0 : 1;
    }
    return count;
  }

  public boolean isNone() {
    return added == 0 && removed == 0;
  }

  Difference plus(Difference other) {
    return new Difference(added + other.added, removed + other.removed);
  }

  @Override
  public String toString() {
    return "+" + added + " -" + removed;
  }
}
