package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import mirls.grammar.file.Language;
import mirls.grammar.ir.FunctionDefinition;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

class StalePointersAgainstLlvmTest {
  private static final String CLEAN = "No illegal uses found by SafepointIRVerifier in: ";

  @Test
  void theSameFunctionsAreClean() {
    List<Corpus.Sample> samples =
        Corpus.valid().stream().filter(it -> it.path().startsWith("SafepointIRVerifier/")).toList();
    assertThat(samples).isNotEmpty();
    for (Corpus.Sample sample : samples) {
      Llvm.Result verdict =
          Llvm.run(
              sample.text(),
              "opt-22",
              "-passes=verify<safepoint-ir>",
              "-safepoint-ir-verifier-print-only",
              "-disable-output");
      List<String> expected =
          verdict
              .errors()
              .lines()
              .filter(it -> it.startsWith(CLEAN))
              .map(it -> it.replace(CLEAN, "@"))
              .toList();
      assertThat(cleanFunctions(Checked.of(sample.text(), Language.IR)))
          .as(sample.path())
          .isEqualTo(expected);
    }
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
