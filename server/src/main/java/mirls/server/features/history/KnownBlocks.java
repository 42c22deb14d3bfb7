package mirls.server.features.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.IrLines;

/** The blocks of a function as they were last printed, for the passes that print only a loop. */
final class KnownBlocks {
  private static final Pattern NUMBER = Pattern.compile("(?<=^|[%!#])\\d+");

  private final Map<String, List<CodeLine>> byLabel = new HashMap<>();
  private final Set<String> shapes = new HashSet<>();
  private boolean isRenumbered;

  KnownBlocks(List<CodeLine> function) {
    remember(blocksOf(function));
  }

  /** The earlier form of a loop's lines, which then become the known ones. */
  List<CodeLine> exchange(List<CodeLine> loop) {
    List<List<CodeLine>> blocks = blocksOf(loop);
    Map<CodeLine, List<CodeLine>> earlier = new LinkedHashMap<>();
    boolean isChanged = false;
    for (List<CodeLine> block : blocks) {
      List<CodeLine> known = byLabel.getOrDefault(labelOf(block), List.of());
      // A change in one loop moves the numbers of all values after it.
      boolean isSame =
          masked(known).equals(masked(block)) || (isRenumbered && shapes.contains(shapeOf(block)));
      earlier.put(block.get(0), isSame ? block : known);
      isChanged |= !isSame;
    }
    Set<CodeLine> inBlocks = new HashSet<>();
    blocks.forEach(inBlocks::addAll);
    List<CodeLine> lines = new ArrayList<>();
    for (CodeLine line : loop) {
      lines.addAll(earlier.getOrDefault(line, inBlocks.contains(line) ? List.of() : List.of(line)));
    }
    isRenumbered |= isChanged;
    remember(blocks);
    return lines;
  }

  private void remember(List<List<CodeLine>> blocks) {
    for (List<CodeLine> block : blocks) {
      byLabel.put(labelOf(block), block);
      shapes.add(shapeOf(block));
    }
  }

  /** Without comments and blank lines. Only the entry block can lack a label. */
  private static List<List<CodeLine>> blocksOf(List<CodeLine> lines) {
    List<List<CodeLine>> blocks = new ArrayList<>();
    for (CodeLine line : lines) {
      boolean isInstruction = line.text().startsWith(" ");
      if (IrLines.isLabel(line.text()) || (isInstruction && blocks.isEmpty())) {
        blocks.add(new ArrayList<>(List.of(line)));
      } else if (isInstruction) {
        blocks.get(blocks.size() - 1).add(line);
      }
    }
    return blocks;
  }

  private static String labelOf(List<CodeLine> block) {
    String first = block.get(0).text();
    return IrLines.isLabel(first) ? first.substring(0, first.indexOf(':')) : "";
  }

  private static List<String> masked(List<CodeLine> block) {
    return block.stream().map(line -> Renumbering.masked(line.text())).toList();
  }

  private static String shapeOf(List<CodeLine> block) {
    Map<String, Integer> order = new HashMap<>();
    StringBuilder shape = new StringBuilder();
    for (CodeLine line : block) {
      String text = IrLines.isLabel(line.text()) ? labelOf(block) : Renumbering.masked(line.text());
      shape.append(
          NUMBER
              .matcher(text)
              .replaceAll(it -> order.computeIfAbsent(it.group(), key -> order.size()).toString()));
    }
    return shape.toString();
  }
}
