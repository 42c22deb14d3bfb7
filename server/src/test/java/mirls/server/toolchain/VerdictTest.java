package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.scope.Settings;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final String FORK =
      "# RUN: llc -mtriple=x86_64\nname: f\nbody: |\n  bb.0:\n    NOOP\n"
          + IntStream.range(0, 150)
              .mapToObj(n -> "    $eax = MOV32ri" + Integer.toString(360 + n, 36) + " 1\n")
              .collect(Collectors.joining());

  /** With the first opcode mended, one more name is among those that get a suggestion. */
  @Test
  void anAcceptedOpcodeStaysAcceptedWhenItsWarningGainsASuggestion() {
    Analysis saved = analysis(FORK.replace("NOOP", "NOOOP"));
    Verdict verdict =
        new Verdict(saved.file().source(), List.of(), Acceptance.of(saved.file().modules()))
            .knowing(findings(saved));
    Analysis edited = analysis(FORK);
    assertThat(messages(saved).containsAll(messages(edited))).isFalse();
    assertThat(verdict.merge(edited.file().source(), findings(edited))).isEmpty();
  }

  private static Analysis analysis(String text) {
    return new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT);
  }

  private static List<Diagnostic> findings(Analysis analysis) {
    return analysis
        .check(
            Report.NONE,
            Workers.INLINE,
            failure -> {
              throw failure;
            })
        .diagnostics();
  }

  private static List<String> messages(Analysis analysis) {
    return findings(analysis).stream().map(Diagnostic::message).toList();
  }
}
