package mirls.passes.analysis;

import static mirls.passes.analysis.Versions.check;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Change;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.testing.Damage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Drounds=N} makes a longer run of it. */
class IncrementalTest {
  private static final int EDITS = 12;

  @ParameterizedTest
  @MethodSource("mirls.passes.testing.Cases#all")
  void editsLeadToWhatAFreshParseGives(Path file) throws IOException {
    String original = Files.readString(file);
    Language language = Language.ofName(file.toString()).orElseThrow();
    for (int seed = 0; seed < Integer.getInteger("rounds", 6); seed++) {
      Random random = new Random(31L * file.getFileName().toString().hashCode() + seed);
      ParsedFile parsed = ParsedFile.parse(original, language);
      // Every other round treats all units as large ones, whose settled statements are skipped.
      int largeUnit = seed % 2 == 0 ? Integer.MAX_VALUE : 0;
      Report report = check(parsed, Report.NONE, largeUnit);
      Edit undo = null;
      for (int step = 0; step < EDITS; step++) {
        String before = parsed.source().content();
        Edit edit = undo != null && random.nextBoolean() ? undo : Damage.random(before, random);
        undo = Versions.undo(parsed, edit);
        parsed = Versions.apply(parsed, edit);
        report = check(parsed, report, largeUnit);

        ParsedFile fresh = ParsedFile.parse(parsed.source().content(), language);
        String story = "seed " + seed + ", " + edit + " in\n" + before;
        assertThat(parsed.modules().equals(fresh.modules())).as("same model; %s", story).isTrue();
        assertThat(report.diagnostics())
            .as("%s", story)
            .isEqualTo(check(fresh, Report.NONE, Integer.MAX_VALUE).diagnostics());
      }
    }
  }

  @Test
  void anEditParsesOnlyTheStatementThatItTouches() {
    String text = "define void @f() {\n  %a = add i32 1, 2\n  %b = add i32 3, 4\n  ret void\n}\n";
    ParsedFile before = ParsedFile.parse(text, Language.IR);
    int digit = text.indexOf('4');

    ParsedFile after =
        before.update(
            before.source().replace(new Span(digit, digit + 1), "44"),
            new Change(digit, digit + 1, digit + 2),
            Workers.INLINE);

    assertThat(body(after).piece(0)).isSameAs(body(before).piece(0));
    assertThat(body(after).piece(1)).isNotEqualTo(body(before).piece(1));
    assertThat(body(after).piece(2)).isSameAs(body(before).piece(2));
  }

  private static Layout<Statement> body(ParsedFile file) {
    return file.modules().get(0).ir().all(FunctionDefinition.class).get(0).node().body();
  }
}
