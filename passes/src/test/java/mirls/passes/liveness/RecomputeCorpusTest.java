package mirls.passes.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.testing.Compiled;
import mirls.passes.testing.Corpus;
import org.junit.jupiter.api.Test;

/** LLVM's own tests are mostly written by hand, and hold what no compiler makes. */
class RecomputeCorpusTest {
  /** {@code -Dstride=1} takes every file. */
  private static final int STRIDE = Integer.getInteger("stride", 25);

  @Test
  void noFileThatLlvmAcceptsIsHarmed() {
    List<Corpus.Sample> samples =
        Corpus.valid().stream()
            .filter(it -> it.language() == Language.MIR && it.text().contains("tracksRegLiveness"))
            .toList();
    List<String> harmed = new ArrayList<>();
    int changed = 0;
    for (int index = 0; index < samples.size(); index += STRIDE) {
      Corpus.Sample sample = samples.get(index);
      Compiled before = new Compiled(sample.target(), sample.text());
      Compiled after = Recomputed.of(before);
      if (!after.equals(before)) {
        changed++;
        if (!after.verify().accepted() && before.verify().accepted()) {
          harmed.add(sample.path() + " is rejected");
        } else if (!Recomputed.rest(after.text()).equals(Recomputed.rest(before.text()))) {
          harmed.add(sample.path() + " has other changes");
        } else if (!Recomputed.of(after).equals(after)) {
          harmed.add(sample.path() + " changes again");
        }
      }
    }
    assertThat(changed).isPositive();
    assertThat(harmed).isEmpty();
  }
}
