package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import mirls.grammar.file.Language;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Fix;
import mirls.passes.statepoint.pointers.RandomGcFunction.Mode;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Corpus;
import org.junit.jupiter.api.Test;

class StalePointersAgainstLlvmTest {
  @Test
  void theSameFunctionsAreClean() {
    List<Corpus.Sample> samples =
        Corpus.valid().stream().filter(it -> it.path().startsWith("SafepointIRVerifier/")).toList();
    assertThat(samples).isNotEmpty();
    for (Corpus.Sample sample : samples) {
      assertThat(cleanFunctions(Checked.of(sample.text(), Language.IR)))
          .as(sample.path())
          .isEqualTo(Opt.cleanFunctions(sample.text()));
    }
  }

  @Test
  void theSameRandomFunctionsAreClean() {
    String module = RandomGcFunction.DECLARATIONS + Opt.each(Mode.STATEPOINTS, 300);
    List<String> clean = Opt.cleanFunctions(module);
    assertThat(clean).hasSizeBetween(Opt.scaled(300) / 10, Opt.scaled(300) / 2);
    // One by one, as a file has a limit on its diagnostics.
    List<String> unmarked =
        Opt.functions(module).stream()
            .map(it -> Checked.of(RandomGcFunction.DECLARATIONS + it, Language.IR))
            .flatMap(it -> cleanFunctions(it).stream())
            .toList();
    assertThat(unmarked).containsAll(clean);
    // opt rejects a rare, harmless comparison with a phi; the default run has none.
    assertThat(unmarked.size() - clean.size()).isLessThanOrEqualTo(Opt.scaled(300) / 1000);
  }

  @Test
  void whatTheFixesMakeOfTheCorpusIsClean() {
    int fixed = 0;
    for (Corpus.Sample sample : Corpus.valid()) {
      if (sample.language() != Language.IR || !sample.text().contains("gc.statepoint")) {
        continue;
      }
      Checked checked = Checked.of(sample.text(), Language.IR);
      List<String> clean = cleanFunctions(checked);
      int marks = stale(checked).size();
      for (int left = marks; left > 0 && !stale(checked).isEmpty(); left--) {
        List<Fix> fixes = checked.fixesOf(stale(checked).get(0));
        assertThat(fixes).as("%s in %s", stale(checked).get(0), sample.path()).isNotEmpty();
        checked = Checked.of(checked.after(fixes.get(0)), Language.IR);
      }
      if (marks > 0) {
        fixed += marks;
        assertThat(stale(checked)).as(sample.path()).isEmpty();
        assertThat(Opt.cleanFunctions(checked.source().content()))
            .as(sample.path())
            .containsAll(cleanFunctions(checked))
            .hasSizeGreaterThan(clean.size());
      }
    }
    assertThat(fixed).isPositive();
  }

  private static List<Diagnostic> stale(Checked checked) {
    return checked.faults().stream()
        .filter(it -> it.code() == Code.STATEPOINT_STALE_POINTER)
        .toList();
  }

  private static List<String> cleanFunctions(Checked checked) {
    return checked.analysis().file().modules().get(0).ir().all(FunctionDefinition.class).stream()
        .filter(
            function ->
                checked.faults().stream().noneMatch(it -> function.span().touches(it.span())))
        .map(function -> Objects.requireNonNull(function.node().name()).text())
        .toList();
  }
}
