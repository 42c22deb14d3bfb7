package mirls.passes.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Offer;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Folding never changes what a program computes, and never breaks a rule of encoding. */
class SameResultsTest {
  private static final int PROGRAMS = Integer.getInteger("rounds", 400);

  @ParameterizedTest
  @ValueSource(strings = {"gfx900", "gfx1030", "gfx1250"})
  void afterThePass(String cpu) {
    int changed = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Random random = new Random(seed);
      String before = Programs.file(cpu, RandomProgram.body(random));
      String once = Programs.folded(before);
      assertAlike(before, once, random);
      assertAlike(before, Programs.folded(once), random);
      changed += once.equals(before) ? 0 : 1;
    }
    assertThat(changed).isGreaterThan(PROGRAMS * 9 / 10);
  }

  @Test
  void afterAnyOneFix() {
    int fixes = 0;
    for (int seed = 0; seed < PROGRAMS / 5; seed++) {
      Random random = new Random(seed);
      String before = Programs.file("gfx900", RandomProgram.body(random));
      Checked checked = Checked.of(before, Language.MIR);
      for (Offer offer :
          checked
              .analysis()
              .fixes(new Span(0, before.length()), Workers.INLINE, Checked::rethrow)) {
        String after = checked.after(offer.fix());
        assertThat(after).as(offer.toString()).isNotEqualTo(before);
        assertAlike(before, after, random);
        fixes++;
      }
    }
    assertThat(fixes).isGreaterThan(PROGRAMS / 2);
  }

  private static void assertAlike(String before, String after, Random random) {
    Map<String, Long> inputs =
        Map.of(
            "$sgpr0",
            random.nextLong(),
            "$sgpr2_sgpr3",
            random.nextLong(),
            "$vgpr0",
            random.nextLong());
    assertThat(Evaluator.run(after, inputs))
        .as("%s%n%s", before, after)
        .isEqualTo(Evaluator.run(before, inputs));
    assertThat(Checked.of(after, Language.MIR).diagnostics())
        .as(after)
        .noneMatch(Diagnostic::isError);
  }
}
