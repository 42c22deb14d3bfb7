package mirls.server.features;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.passes.roles.OperandRole;

/** An instruction as aligned columns of plain text: index, text, role and meaning. */
public final class OperandTable {
  private static final List<String> HEADINGS = List.of("index", "text", "role", "meaning");

  private OperandTable() {}

  public static String render(SourceText source, List<OperandRole> operands, int mostRows) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    operands.stream().limit(mostRows).forEach(operand -> rows.add(row(source, operand)));
    int[] widths =
        IntStream.range(0, HEADINGS.size())
            .map(column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0))
            .toArray();

    String table = rows.stream().map(row -> aligned(row, widths)).collect(Collectors.joining("\n"));
    int hidden = operands.size() - mostRows;
    return hidden > 0 ? table + "\n... and " + Wording.count(hidden, "more operand") : table;
  }

  private static String aligned(List<String> row, int[] widths) {
    StringBuilder line = new StringBuilder(" ".repeat(widths[0] - row.get(0).length()));
    for (int column = 0; column < row.size(); column++) {
      String cell = row.get(column);
      line.append(cell).append(" ".repeat(2 + (column == 0 ? 0 : widths[column] - cell.length())));
    }
    return line.toString().stripTrailing();
  }

  private static List<String> row(SourceText source, OperandRole operand) {
    return List.of(
        Integer.toString(operand.index()),
        Wording.shorten(source.slice(operand.span())),
        operand.role(),
        operand.meaning());
  }
}
