package mirls.server.features;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.stackmap.StackMapDigest;
import mirls.passes.roles.stackmap.StackMapRow;
import mirls.passes.scope.MirScope;
import mirls.passes.stackmap.Overview;
import mirls.passes.stackmap.StackMapSection;

/**
 * The hover on a STATEPOINT, STACKMAP or PATCHPOINT: a few lines by section, then the record that
 * llc emits, then the operands. Beside an open side bar, an editor shows about ten narrow lines.
 */
final class StackMapHover {
  static final int WIDTH = 60;
  private static final int LABEL_WIDTH = 10;
  private static final int LOCATION_WIDTH = 40;
  private static final int TEXT_WIDTH = 24;

  /** Each list is cut on its own, so that a long one hides none after it. */
  private static final int MOST_OF_A_LIST = 60;

  private static final int MOST_LINES_BEFORE_LAST_SECTION = 2;

  private StackMapHover() {}

  static Optional<List<String>> at(Analysis analysis, int offset, Markup markup, Workers workers) {
    return analysis
        .scopes(Span.at(offset), workers)
        .filter(MirScope.class::isInstance)
        .flatMap(
            scope ->
                Overview.at((MirScope) scope, offset, () -> section(analysis, offset, workers))
                    .stream())
        .findFirst()
        .map(overview -> blocks(overview, markup));
  }

  private static StackMapSection section(Analysis analysis, int offset, Workers workers) {
    ParsedModule module = analysis.file().moduleAt(offset).orElseThrow();
    return new StackMapSection(module, analysis.scopes(module.range(), workers));
  }

  private static List<String> blocks(Overview overview, Markup markup) {
    List<String> blocks = new ArrayList<>();
    if (!overview.digest().isEmpty()) {
      blocks.add(markup.preformatted(digest(overview.digest())));
    }
    if (!overview.record().isEmpty()) {
      blocks.add(
          markup.paragraph(
              overview.isFinal()
                  ? "The stack map record that llc emits:"
                  : "The stack map record, before the frame is laid out:"));
      blocks.add(markup.preformatted(record(overview.record())));
    }
    if (!overview.rows().isEmpty()) {
      blocks.add(markup.paragraph("The operands:"));
      blocks.add(markup.preformatted(rows(overview.rows())));
    }
    return blocks;
  }

  private static String digest(List<StackMapDigest> sections) {
    List<String> lines = new ArrayList<>();
    for (int index = 0; index < sections.size(); index++) {
      StackMapDigest section = sections.get(index);
      List<String> packed =
          NarrowText.pack(
              section.items().isEmpty() ? List.of("none") : section.items(),
              WIDTH - LABEL_WIDTH,
              index < sections.size() - 1 ? MOST_LINES_BEFORE_LAST_SECTION : MOST_OF_A_LIST);
      for (int line = 0; line < packed.size(); line++) {
        lines.add(NarrowText.fit(line == 0 ? section.label() : "", LABEL_WIDTH) + packed.get(line));
      }
    }
    return String.join("\n", lines);
  }

  private static String record(List<Overview.Line> record) {
    int widest = record.stream().mapToInt(line -> line.text().length()).max().orElse(0);
    return lists(
        record,
        line -> line.role().replaceFirst(" \\d.*", ""),
        line -> {
          int column = Math.max(line.text().length(), Math.min(widest, LOCATION_WIDTH));
          boolean hasRoom = column + 2 + line.role().length() <= WIDTH;
          return NarrowText.fit(line.text(), column) + (hasRoom ? "  " + line.role() : "");
        });
  }

  private static String rows(List<StackMapRow> rows) {
    Function<StackMapRow, String> indices =
        row -> row.first() + (row.last() > row.first() ? "-" + row.last() : "");
    int indexWidth = rows.stream().map(indices).mapToInt(String::length).max().orElse(0);
    int textWidth =
        Math.min(TEXT_WIDTH, rows.stream().mapToInt(row -> row.text().length()).max().orElse(0));
    return lists(
        rows,
        StackMapRow::group,
        row ->
            String.join(
                "  ",
                NarrowText.fit(indices.apply(row), indexWidth),
                NarrowText.fit(row.text(), textWidth),
                row.role()));
  }

  private static <T> String lists(
      List<T> items, Function<T, String> listOf, Function<T, String> render) {
    List<String> lines = new ArrayList<>();
    for (int first = 0, end = 0; first < items.size(); first = end) {
      String list = listOf.apply(items.get(first));
      while (end < items.size() && listOf.apply(items.get(end)).equals(list)) {
        end++;
      }
      items.subList(first, Math.min(end, first + MOST_OF_A_LIST)).stream()
          .map(render)
          .forEach(line -> lines.add(line.stripTrailing()));
      if (end - first > MOST_OF_A_LIST) {
        lines.add(NarrowText.more(end - first - MOST_OF_A_LIST));
      }
    }
    return String.join("\n", lines);
  }
}
