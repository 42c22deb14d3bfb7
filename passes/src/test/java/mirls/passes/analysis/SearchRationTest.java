package mirls.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

class SearchRationTest {
  private static final int CALLERS = 300;
  private static final String TEXT =
      "declare void @allocate()\n"
          + IntStream.range(0, CALLERS)
              .mapToObj(n -> "define void @f" + n + "() {\n  call void @alocate()\n  ret void\n}\n")
              .collect(Collectors.joining());

  private static final Workers BACKWARDS =
      new Workers() {
        @Override
        public <T, R> List<R> map(List<T> items, Function<T, R> job) {
          List<R> results = new ArrayList<>();
          for (int index = items.size() - 1; index >= 0; index--) {
            results.add(0, job.apply(items.get(index)));
          }
          return results;
        }

        @Override
        public void checkCancelled() {}
      };

  private final Checked checked = Checked.of(TEXT, Language.IR);

  @Test
  void onlyTheFirstHundredUnknownNamesGetASuggestion() {
    assertThat(checked.faults()).hasSize(CALLERS);
    assertThat(checked.faults().subList(0, 100))
        .allMatch(it -> it.message().endsWith("did you mean '@allocate'?"));
    assertThat(checked.faults().subList(100, CALLERS))
        .allMatch(it -> it.message().endsWith("function @alocate"));
  }

  @Test
  void theOrderOfTheThreadsDoesNotMatter() {
    assertThat(checked.analysis().check(Report.NONE, BACKWARDS, Checked::rethrow).diagnostics())
        .isEqualTo(checked.diagnostics());
  }

  @Test
  void theLastStillHasItsFix() {
    Span last = checked.faults().get(CALLERS - 1).span();
    assertThat(checked.analysis().fixes(last, Workers.INLINE, Checked::rethrow))
        .extracting(it -> it.fix().title())
        .contains("Change to @allocate");
  }
}
