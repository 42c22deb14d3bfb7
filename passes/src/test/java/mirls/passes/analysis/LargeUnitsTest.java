package mirls.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The checks of a large function run side by side, and share what they derive with requests. */
class LargeUnitsTest {
  private static final Workers PARALLEL =
      new Workers() {
        @Override
        public <T, R> List<R> map(List<T> items, Function<T, R> job) {
          return items.parallelStream().map(job).toList();
        }

        @Override
        public void checkCancelled() {}
      };

  @ParameterizedTest
  @MethodSource("mirls.passes.testing.Cases#all")
  void sizeAndThreadsChangeNoFinding(Path file) throws IOException {
    String text = Files.readString(file);
    Language language = Language.ofName(file.toString()).orElseThrow();
    String comment = " ;" + "x".repeat(30_000);
    String padded = text.replaceAll("(?m)^( *bb\\.0:|define .*\\{)$", "$1" + comment);
    Analysis large = new Analysis(ParsedFile.parse(padded, language), Settings.DEFAULT);

    Checked checked =
        new Checked(large, large.check(Report.NONE, PARALLEL, Checked::rethrow).diagnostics());

    assertThat(describe(checked)).isEqualTo(describe(Checked.of(text, language)));
  }

  @Test
  void pastTheLimitOneWarningStandsForTheRest() {
    String body =
        IntStream.range(0, 1500)
            .mapToObj(n -> "  store i8 %v" + n + ", ptr null\n")
            .collect(Collectors.joining());
    List<Diagnostic> found =
        Checked.of("define void @f() {\n" + body + "  ret void\n}\n", Language.IR).diagnostics();
    assertThat(found).hasSize(Limits.DIAGNOSTICS + 1);
    assertThat(found.get(Limits.DIAGNOSTICS).code()).isEqualTo(Code.LIMIT_DIAGNOSTICS);
  }

  /** Fixes are made last, from what the check left behind. */
  private static List<String> describe(Checked checked) {
    return checked.diagnostics().stream()
        .map(
            it ->
                checked.source().lineOf(it.span().start())
                    + it.message()
                    + checked.fixesOf(it).stream()
                        .map(fix -> fix.title() + fix.edits().get().size())
                        .toList())
        .toList();
  }
}
