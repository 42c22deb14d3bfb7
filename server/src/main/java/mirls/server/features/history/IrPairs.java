package mirls.server.features.history;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.IrLines;

/** Tells which instructions of two copies of IR are the same. A new number alone is no change. */
final class IrPairs {
  private static final Pattern NUMBERED = Pattern.compile("%\\d+");
  private static final Pattern RESULT = Pattern.compile("\\s*(%[^ ]+) = ");
  private static final Pattern OPCODE =
      Pattern.compile("\\s+(?:%[^ ]+ = )?(?:\\w*tail )?([a-z#]\\w*)");

  /** The lines, with a label spelt as its uses are. */
  private final List<String> texts;

  private final Map<String, String> definitions = new HashMap<>();

  private IrPairs(List<CodeLine> lines) {
    texts = lines.stream().map(line -> plain(line.text())).toList();
    for (int index = 0; index < texts.size(); index++) {
      definitions.put(result(index), shape(index));
    }
  }

  static Pairing between(List<CodeLine> earlier, List<CodeLine> later) {
    IrPairs before = new IrPairs(earlier);
    IrPairs after = new IrPairs(later);
    Pairing pairs = new Pairing(before.deepShapes(), after.deepShapes());
    pairs.anywhere(before::namedResult, after::namedResult);
    pairs.anywhere(before::deepShape, after::deepShape);
    pairs.inPlace(before::shape, after::shape);
    pairs.anywhere(before::shape, after::shape);
    pairs.inPlace(before::opcode, after::opcode);
    Map<String, String> numbers = new HashMap<>();
    for (int index = 0; index < earlier.size(); index++) {
      String result = before.result(index);
      numbers.put(result, pairs.later(index) < 0 ? "gone" : after.result(pairs.later(index)));
    }
    for (int index = 0; index < earlier.size(); index++) {
      String renamed =
          NUMBERED
              .matcher(before.texts.get(index))
              .replaceAll(
                  it -> Matcher.quoteReplacement(numbers.getOrDefault(it.group(), it.group())));
      if (pairs.later(index) >= 0 && !renamed.equals(after.texts.get(pairs.later(index)))) {
        pairs.markChanged(index);
      }
    }
    return pairs;
  }

  private static String plain(String line) {
    return IrLines.isLabel(line)
        ? "%" + line.substring(0, line.indexOf(':')) + " = "
        : Renumbering.masked(line);
  }

  private String result(int index) {
    Matcher result = RESULT.matcher(texts.get(index));
    return result.lookingAt() ? result.group(1) : "";
  }

  private String namedResult(int index) {
    String result = result(index);
    return NUMBERED.matcher(result).matches() ? "" : result;
  }

  private String opcode(int index) {
    Matcher opcode = OPCODE.matcher(texts.get(index));
    return opcode.lookingAt() && namedResult(index).isEmpty() ? opcode.group(1) : "";
  }

  private String shape(int index) {
    return NUMBERED.matcher(texts.get(index)).replaceAll("%");
  }

  /** With what defines each number in its place. Those of the arguments never move. */
  private String deepShape(int index) {
    return NUMBERED
        .matcher(texts.get(index))
        .replaceAll(it -> "%" + definitions.getOrDefault(it.group(), it.group()).hashCode());
  }

  private List<String> deepShapes() {
    return IntStream.range(0, texts.size()).mapToObj(this::deepShape).toList();
  }
}
