package mirls.passes.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.text.Diagnostic;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

/** Makes slips in valid files, and compares with LLVM. {@code -Dslips=N -Dseed=S} runs others. */
class SlipsAgainstLlvmTest {
  private static final int LARGEST_FILE = 60_000;
  private static final List<Slip> SLIPS = List.of(Slip.values());

  private record Outcome(
      String description, boolean rejected, boolean flagged, List<Diagnostic> errors) {}

  @Test
  void flagsWhatLlvmRejectsAndNoErrorIsFalse() {
    Llvm.require();
    List<Corpus.Sample> samples = Corpus.valid();
    long seed = Long.getLong("seed", 1);
    List<Outcome> outcomes =
        IntStream.range(0, Integer.getInteger("slips", 600))
            .parallel()
            .mapToObj(
                number ->
                    slipSomewhere(
                        samples,
                        new Random(new SplittableRandom(seed * 1_000_000 + number).nextLong())))
            .toList();
    List<Outcome> rejected = outcomes.stream().filter(Outcome::rejected).toList();
    List<String> missed =
        rejected.stream().filter(it -> !it.flagged).map(Outcome::description).toList();
    List<String> falseErrors =
        outcomes.stream()
            .filter(it -> !it.rejected && !it.errors.isEmpty())
            .map(it -> it.description + "\n  " + it.errors.get(0).message())
            .toList();
    missed.forEach(it -> System.out.println("missed: " + it));
    System.out.printf(
        "%d slips, %d rejected by LLVM, %d of those flagged, %d false errors%n",
        outcomes.size(), rejected.size(), rejected.size() - missed.size(), falseErrors.size());

    assertThat(falseErrors).isEmpty();
    assertThat(missed.size()).isLessThanOrEqualTo(rejected.size() / 20);
  }

  private static Outcome slipSomewhere(List<Corpus.Sample> samples, Random random) {
    while (true) {
      Corpus.Sample sample = samples.get(random.nextInt(samples.size()));
      String text = sample.text();
      List<String> lines = new ArrayList<>(text.lines().toList());
      int line = lines.isEmpty() ? -1 : random.nextInt(lines.size());
      if (text.length() > LARGEST_FILE || line < 0 || lines.get(line).matches("\\s*([;#].*)?")) {
        continue;
      }
      String before = lines.get(line);
      lines.set(line, SLIPS.get(random.nextInt(SLIPS.size())).apply(before, random));
      if (!lines.get(line).equals(before)) {
        String description =
            sample.path()
                + ":"
                + (line + 1)
                + "\n  - "
                + before.strip()
                + "\n  + "
                + lines.get(line).strip();
        return judge(sample, String.join("\n", lines) + "\n", description);
      }
    }
  }

  private static Outcome judge(Corpus.Sample sample, String text, String description) {
    Settings settings = Settings.DEFAULT.withTarget(sample.target());
    Set<String> known =
        Checked.of(sample.text(), sample.language(), settings).faults().stream()
            .map(Diagnostic::message)
            .collect(Collectors.toSet());
    List<Diagnostic> faults =
        Checked.of(text, sample.language(), settings).faults().stream()
            .filter(it -> !known.contains(it.message()))
            .toList();
    Llvm.Result verdict = Llvm.verify(text, sample.language(), settings);
    String complaint =
        verdict
            .errors()
            .lines()
            .filter(it -> it.contains("error") || it.contains("***"))
            .findFirst()
            .orElse("");
    return new Outcome(
        description + "\n  " + complaint,
        !verdict.accepted(),
        !faults.isEmpty(),
        faults.stream().filter(Diagnostic::isError).toList());
  }
}
