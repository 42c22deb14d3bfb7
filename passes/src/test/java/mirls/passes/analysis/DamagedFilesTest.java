package mirls.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Edit;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Damage;
import mirls.passes.testing.Everything;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Asks everything of damaged corpus files. {@code -Dfiles=N -Dseed=S} makes a longer run of it. */
class DamagedFilesTest {
  private static final int LARGEST_FILE = 30_000;

  @Test
  @Timeout(value = 30, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void nothingThrowsOrHangs() {
    List<Corpus.Sample> samples = Corpus.valid();
    Random random = new Random(Long.getLong("seed", 8));
    Map<String, String> failures = new TreeMap<>();
    for (int round = 0; round < Integer.getInteger("files", 600); round++) {
      Corpus.Sample sample = samples.get(random.nextInt(samples.size()));
      String text = sample.text();
      text =
          text.substring(
              0, random.nextInt(4) == 0 ? random.nextInt(text.length() + 1) : text.length());
      text =
          text.substring(0, Math.min(text.length(), LARGEST_FILE))
              .replaceAll("(?m)^\\s*; [A-Z].*: .*\n", "");
      List<Integer> places = new ArrayList<>(List.of(text.length()));
      for (int edits = random.nextInt(12); edits > 0; edits--) {
        Edit edit = Damage.random(text, random);
        places.add(edit.span().start());
        text = Edit.apply(text, List.of(edit));
      }
      try {
        Everything.ask(text, sample.language(), places);
      } catch (RuntimeException | AssertionError failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        String where =
            Stream.of(cause.getStackTrace())
                .map(Object::toString)
                .filter(it -> it.startsWith("mirls"))
                .limit(2)
                .collect(Collectors.joining(" < "));
        failures.putIfAbsent(where, cause + " in round " + round + " on " + sample.path());
      }
    }
    assertThat(failures).isEmpty();
  }
}
