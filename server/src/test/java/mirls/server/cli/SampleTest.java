package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SampleTest {
  /**
   * A sample that stopped at a syntax error would leave the start slow, and no one would notice.
   */
  @ParameterizedTest
  @EnumSource(Sample.class)
  void aSampleIsReadWholeAndHasAnInstructionToExplain(Sample sample) {
    ParsedFile file =
        ParsedFile.parse(sample.text(), Language.ofName(sample.fileName()).orElseThrow());
    assertThat(file.problems()).isEmpty();
    assertThat(
            new Analysis(file, Settings.DEFAULT).explainAt(sample.opcodeOffset(), Workers.INLINE))
        .isPresent();
  }
}
