package mirls.server.toolchain.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.ir.Names;
import mirls.server.features.Alignment;

/** Finds the same statement in two versions of a function. Each result maps index to index. */
final class LinePairs {
  private static final Pattern RESULT = Pattern.compile("\\S+(?= = )");

  private static final Pattern LIVENESS =
      Pattern.compile("\\b(killed|dead|undef|internal|renamable) (?=[%$a-z])");

  private LinePairs() {}

  /** From LLVM's print to the text that it is a print of, which has the same opcodes. */
  static Map<Integer, Integer> ofPrint(List<Line> printed, List<Line> written) {
    List<Integer> mine = code(printed);
    List<Integer> theirs = code(written);
    Alignment alignment =
        Alignment.of(
            mine.stream().map(at -> printed.get(at).shape()).toList(),
            theirs.stream().map(at -> written.get(at).shape()).toList());
    Map<Integer, Integer> pairs = new TreeMap<>();
    pairsOf(alignment, mine.size())
        .forEach((from, to) -> pairs.put(mine.get(from), theirs.get(to)));
    Map<String, Integer> descriptions = new HashMap<>();
    for (int at = 0; at < written.size(); at++) {
      descriptions.putIfAbsent(written.get(at).shape() + written.get(at).block(), at);
    }
    for (int at = 0; at < printed.size(); at++) {
      Integer same = descriptions.get(printed.get(at).shape() + printed.get(at).block());
      if (printed.get(at).describesBlock() && same != null) {
        pairs.put(at, same);
      }
    }
    return pairs;
  }

  /**
   * From the print before the pass to the one after: equal statements first, then those with the
   * same result or opcode. One that the pass moved is left out, unless nothing else is in its way.
   */
  static Map<Integer, Integer> ofPass(
      List<Line> before, List<String> oldTexts, List<Line> after, List<String> newTexts) {
    List<String> oldGists = oldTexts.stream().map(LinePairs::gist).toList();
    List<String> newGists = newTexts.stream().map(LinePairs::gist).toList();
    Set<String> unchanged = new HashSet<>(oldGists);
    unchanged.retainAll(new HashSet<>(newGists));
    Alignment alignment = Alignment.of(oldTexts, newTexts);
    List<Function<Line, String>> likenesses =
        List.of(LinePairs::result, Line::shape, line -> line.role().name());
    for (Function<Line, String> likeness : likenesses) {
      alignment.refine(
          describe(before, oldGists, unchanged, likeness),
          describe(after, newGists, unchanged, likeness));
    }
    Map<Integer, Integer> pairs = pairsOf(alignment, before.size());
    Map<Integer, Integer> blocks = blocks(before, after, pairs);
    pairs
        .entrySet()
        .removeIf(
            pair ->
                before.get(pair.getKey()).describesBlock()
                    && !Objects.equals(
                        blocks.get(before.get(pair.getKey()).block()),
                        after.get(pair.getValue()).block()));
    return pairs;
  }

  /** A statement without the flags that change when it only moves. */
  static String gist(String text) {
    return LIVENESS.matcher(text).replaceAll("");
  }

  /** From block to block, as their labels are paired. */
  static Map<Integer, Integer> blocks(
      List<Line> before, List<Line> after, Map<Integer, Integer> pairs) {
    return pairs.entrySet().stream()
        .filter(pair -> before.get(pair.getKey()).role() == Line.Role.LABEL)
        .collect(
            Collectors.toMap(
                pair -> before.get(pair.getKey()).block(),
                pair -> after.get(pair.getValue()).block()));
  }

  private static List<String> describe(
      List<Line> lines,
      List<String> texts,
      Set<String> unchanged,
      Function<Line, String> likeness) {
    return IntStream.range(0, lines.size())
        .mapToObj(
            at ->
                lines.get(at).role() == Line.Role.INSTRUCTION && unchanged.contains(texts.get(at))
                    ? texts.get(at)
                    : likeness.apply(lines.get(at)))
        .toList();
  }

  /** A number of IR says nothing of which value it is, and so takes the opcode with it. */
  private static String result(Line line) {
    Matcher result = RESULT.matcher(line.text());
    return result.lookingAt() && !Names.isNumbered(result.group()) ? result.group() : line.shape();
  }

  private static List<Integer> code(List<Line> lines) {
    return IntStream.range(0, lines.size())
        .filter(at -> !lines.get(at).describesBlock())
        .boxed()
        .toList();
  }

  private static Map<Integer, Integer> pairsOf(Alignment alignment, int size) {
    Map<Integer, Integer> pairs = new TreeMap<>();
    IntStream.range(0, size)
        .filter(at -> alignment.partner(at) >= 0)
        .forEach(at -> pairs.put(at, alignment.partner(at)));
    return pairs;
  }
}
