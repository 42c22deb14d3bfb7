package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Fix;
import mirls.passes.testing.Checked;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Changes each number of statepoints that llc compiled, and sees what the fixes make of it. Each
 * stands alone in its function, so that no neighbour helps. {@code -Dfunctions} and {@code -Dseed}
 * give a longer run.
 */
class SlippedNumbersTest {
  private static final long SEED = Long.getLong("seed", 11);
  private static final int FUNCTIONS = Integer.getInteger("functions", 6);
  private static final Pattern NUMBER = Pattern.compile("(?<=[,T] |tied-def )-?\\d+(?=[,)])");

  private enum Outcome {
    /** The original is the one fix, or the preferred one. */
    RESTORED,
    AMONG_SEVERAL,
    /** The result is a sound instruction. */
    UNNOTICED,
    NO_FIX,
    ONLY_OTHERS,
    /** Another instruction is the one fix, or the preferred one. */
    HARMFUL
  }

  private final Map<String, Map<Outcome, List<String>>> outcomes = new TreeMap<>();

  @ParameterizedTest
  @ValueSource(strings = {"x86_64-linux-gnu", "aarch64-linux-gnu"})
  void theOriginalIsAmongTheFixesAndNoOtherIsPreferredOrAlone(String triple) {
    Random random = new Random(SEED);
    for (String line : statepoints(triple)) {
      assertThat(faults(check(triple, line))).as(line).isEmpty();
      Set<Integer> structural = countsAndTags(line);
      for (MatchResult number : NUMBER.matcher(line).results().toList()) {
        long value = Long.parseLong(number.group());
        String kind = structural.contains(number.start()) ? "count or tag" : "other number";
        for (long slip : List.of(value - 1, value + 1, value + 2 + random.nextInt(9))) {
          String slipped = line.substring(0, number.start()) + slip + line.substring(number.end());
          note(kind + (slip > value + 1 ? ", far" : ", by one"), triple, line, slipped);
        }
        if (line.charAt(number.end()) == ',') {
          String before = line.substring(0, number.start());
          note("dropped", triple, line, before + line.substring(number.end() + 2));
          note("doubled", triple, line, before + value + ", " + line.substring(number.start()));
        }
      }
    }
    outcomes.forEach(
        (kind, found) -> {
          Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
          found.forEach((outcome, lines) -> counts.put(outcome, lines.size()));
          System.out.println(triple + ", " + kind + ": " + counts);
        });
    outcomes.forEach(
        (kind, found) -> {
          assertThat(found.get(Outcome.HARMFUL)).as(kind).isNull();
          if (kind.startsWith("count or tag")) {
            assertThat(found.get(Outcome.NO_FIX)).as(kind).isNull();
            assertThat(found.get(Outcome.ONLY_OTHERS)).as(kind).isNull();
            int all = found.values().stream().mapToInt(List::size).sum();
            assertThat(found.getOrDefault(Outcome.UNNOTICED, List.of()).size())
                .isLessThan(all / 100);
          } else if (kind.equals("other number, by one")) {
            assertThat(found.get(Outcome.ONLY_OTHERS)).as(kind).isNull();
          }
        });
  }

  private static Set<String> statepoints(String triple) {
    Set<String> lines = new LinkedHashSet<>();
    long seed = SEED;
    for (List<String> lowering : CompiledStatepoints.LOWERINGS) {
      for (String stage : List.of("finalize-isel", "virtregrewriter", "prologepilog")) {
        String module = CompiledStatepoints.module(seed++, FUNCTIONS);
        CompiledStatepoints.machineCode(module, triple, lowering, stage)
            .lines()
            .filter(line -> line.contains(" STATEPOINT "))
            .forEach(line -> lines.add(line.strip().replaceFirst(" :: .*", "")));
      }
    }
    assertThat(lines).hasSizeGreaterThan(FUNCTIONS);
    return lines;
  }

  /** Their offsets, found without mirls's own reader. */
  private static Set<Integer> countsAndTags(String line) {
    List<Integer> starts = new ArrayList<>(List.of(line.indexOf("STATEPOINT ") + 11));
    Pattern.compile(", ")
        .matcher(line)
        .region(starts.get(0), line.length())
        .results()
        .forEach(comma -> starts.add(comma.end()));
    String[] operands = line.substring(starts.get(0)).split(", ", -1);
    int next = 4 + Integer.parseInt(operands[2]);
    Set<Integer> found =
        new LinkedHashSet<>(List.of(starts.get(2), starts.get(next), starts.get(next + 2)));
    next += 4;
    for (int section = 0; section < 4; section++) {
      found.addAll(starts.subList(next, next + 2));
      int records = section == 3 ? 0 : Integer.parseInt(operands[next + 1]);
      for (next += 2; records > 0; records--) {
        found.add(starts.get(next));
        next += Map.of("0", 3, "1", 4, "2", 2).getOrDefault(operands[next], 1);
      }
    }
    return found;
  }

  private void note(String kind, String triple, String original, String slipped) {
    Checked checked = check(triple, slipped);
    List<Diagnostic> faults = faults(checked);
    List<Fix> fixes = faults.stream().flatMap(it -> checked.fixesOf(it).stream()).toList();
    List<Fix> others =
        fixes.stream().filter(fix -> !checked.after(fix).equals(file(triple, original))).toList();
    Outcome outcome;
    if (fixes.isEmpty()) {
      outcome = faults.isEmpty() ? Outcome.UNNOTICED : Outcome.NO_FIX;
    } else if (others.stream().anyMatch(fix -> fix.isPreferred() || fixes.size() == 1)) {
      outcome = Outcome.HARMFUL;
    } else if (others.size() == fixes.size()) {
      outcome = Outcome.ONLY_OTHERS;
    } else {
      outcome = others.isEmpty() ? Outcome.RESTORED : Outcome.AMONG_SEVERAL;
    }
    outcomes
        .computeIfAbsent(kind, key -> new EnumMap<>(Outcome.class))
        .computeIfAbsent(outcome, key -> new ArrayList<>())
        .add("\n" + original + "\n" + slipped + "\n" + fixes.stream().map(Fix::title).toList());
  }

  private static List<Diagnostic> faults(Checked checked) {
    return checked.faults().stream().filter(it -> it.code().family().equals("statepoint")).toList();
  }

  private static Checked check(String triple, String line) {
    return Checked.of(file(triple, line), Language.MIR);
  }

  private static String file(String triple, String line) {
    return "# RUN: llc -mtriple=" + triple + " %s\nname: f\nbody: |\n  bb.0:\n    " + line + "\n";
  }
}
