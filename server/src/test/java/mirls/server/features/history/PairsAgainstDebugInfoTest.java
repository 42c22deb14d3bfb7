package mirls.server.features.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.text.SourceText;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each instruction of IR gets a line number of its own, which its machine instructions keep. The
 * copies are paired without those numbers, and the numbers then judge the pairs.
 */
class PairsAgainstDebugInfoTest {
  private static final Pattern PLACE =
      Pattern.compile(",? debug-location !.*?(?= ::|;)|; \\S+:(\\d+):\\d+");
  private static final String SOURCE = System.getProperty("source", "examples/sum.ll");

  private int judged;
  private int wrong;

  @ParameterizedTest
  @ValueSource(strings = {"x86_64", "aarch64", "riscv64"})
  void pairedInstructionsComeFromTheSameLine(String triple) {
    String source = Repository.read(Repository.ROOT.resolve(Path.of(SOURCE)));
    String numbered =
        Tools.outputOf(source, "opt", "-S", "-passes=debugify", "-debugify-level=locations");
    String log =
        Tools.errorsOf(numbered, "llc", "-mtriple=" + triple, "-print-changed=quiet", "-o", "-");
    Map<String, List<CodeLine>> last = new HashMap<>();
    for (Section section : Dump.ofPart(new SourceText(log)).sections()) {
      for (Copy copy : section.copies()) {
        List<CodeLine> lines = copy.lines();
        judge(last.getOrDefault(copy.function(), List.of()), lines);
        last.put(copy.function(), lines);
      }
    }
    System.out.println(
        triple + ": " + wrong + " of " + judged + " changed or moved pairs differ in their line");

    assertThat(judged).isGreaterThan(50);
    assertThat(wrong).isLessThanOrEqualTo(judged / 20);
  }

  private void judge(List<CodeLine> before, List<CodeLine> after) {
    Pairing pairs = MachinePairs.between(withoutPlaces(before), withoutPlaces(after));
    for (int index = 0; index < before.size(); index++) {
      if (pairs.isChanged(index) || pairs.isMoved(index)) {
        String was = lineOf(before.get(index));
        String is = lineOf(after.get(pairs.later(index)));
        judged += was.isEmpty() || is.isEmpty() ? 0 : 1;
        wrong += was.isEmpty() || is.isEmpty() || was.equals(is) ? 0 : 1;
      }
    }
  }

  private static List<CodeLine> withoutPlaces(List<CodeLine> lines) {
    return lines.stream()
        .map(it -> new CodeLine(it.span(), PLACE.matcher(it.text()).replaceAll(""), it.slot()))
        .toList();
  }

  /** Empty if it has none, or that of merged instructions. */
  private static String lineOf(CodeLine line) {
    Matcher place = PLACE.matcher(line.text());
    while (place.find()) {
      if (place.group(1) != null && !place.group(1).equals("0")) {
        return place.group(1);
      }
    }
    return "";
  }
}
