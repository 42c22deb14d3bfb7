package mirls.server.features.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.IrLines;
import mirls.grammar.dump.ListingLines;
import mirls.grammar.dump.Section;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.server.features.navigation.Fold;

/**
 * The folds of a dump: sections, their functions and blocks, and as a region each run of sections
 * that change nothing.
 */
public final class DumpFolds {
  /**
   * Editors keep only so many folds, and drop the deepest. Past this, blocks would only cost time.
   */
  private static final int LARGEST_WITH_BLOCKS = 4 << 20;

  private final SourceText source;
  private final List<Fold> folds = new ArrayList<>();

  private DumpFolds(SourceText source) {
    this.source = source;
  }

  public static List<Fold> of(History history, Workers workers) {
    history.changes(workers);
    DumpFolds found = new DumpFolds(history.dump().source());
    List<Section> sections = history.dump().sections();
    for (int first = 0, end = 0; first < sections.size(); first = end) {
      while (end < sections.size() && isIdle(history, sections.get(end))) {
        end++;
      }
      if (end > first) {
        found.add(sections.get(first).start(), sections.get(end - 1).end(), Fold.Kind.REGION);
      } else {
        end++;
      }
      sections.subList(first, end).forEach(found::section);
    }
    return found.folds;
  }

  private static boolean isIdle(History history, Section section) {
    Optional<SectionChange> change = history.changeAt(section.start());
    Banner banner = section.banner();
    return change
        .map(SectionChange::isUnchanged)
        .orElse(banner != null && banner.moment() == Banner.Moment.UNTOLD);
  }

  private void section(Section section) {
    add(section.start(), section.end(), Fold.Kind.CODE);
    if (source.length() <= LARGEST_WITH_BLOCKS) {
      section.copies().forEach(copy -> copy(copy, section.copies().size() > 1));
    }
  }

  private void copy(Copy copy, boolean isOneOfMany) {
    int block = -1;
    int end = 0;
    for (CodeLine line : copy.lines()) {
      String text = line.text();
      if (isOneOfMany && text.startsWith("define ")) {
        add(line.span().start(), copy.span().end(), Fold.Kind.CODE);
      } else if (copy.shape() == Copy.Shape.MACHINE
          ? ListingLines.isLabel(text)
          : IrLines.isLabel(text)) {
        add(block, end, Fold.Kind.CODE);
        block = line.span().start();
      } else if (text.startsWith(" ")) {
        end = line.span().end();
      }
    }
    add(block, end, Fold.Kind.CODE);
  }

  /** At most one starts on a line, as editors keep no more. */
  private void add(int start, int end, Fold.Kind kind) {
    int first = source.lineOf(start);
    int last = source.lineOf(end - 1);
    boolean isTaken = !folds.isEmpty() && folds.get(folds.size() - 1).firstLine() >= first;
    if (start >= 0 && last > first && !isTaken) {
      folds.add(new Fold(first, last, kind));
    }
  }
}
