package mirls.passes.analysis;

import static mirls.passes.analysis.Versions.apply;
import static mirls.passes.analysis.Versions.check;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Baseline;
import mirls.passes.driver.Excerpt;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Damage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits sound functions as if they were large. {@code -Dscale=N} makes a longer run of it. */
class ExcerptTest {
  private static final int SCALE = Integer.getInteger("scale", 1);
  private static final Pattern NAME = Pattern.compile("[%$]\\w+");

  @ParameterizedTest
  @ValueSource(strings = {"loop.ll", "numbers.ll", "ssa.mir", "allocated.mir"})
  void anEditedFunctionHasTheFaultsOfAFreshOne(String name) throws IOException {
    edit(read(name), Language.ofName(name).orElseThrow(), 150 * SCALE, new Random(12));
  }

  @ParameterizedTest
  @CsvSource({
    "allocated.mir, bb.1:, bb.5:",
    "numbers.ll, %12 = or, '%5 = add i32 1, 2; %12 = or'",
    "loop.ll, %half = lshr, %twice = lshr"
  })
  void anEditIsBlamedWhereverItDoesHarm(String name, String old, String written)
      throws IOException {
    String text = read(name);
    ParsedFile before = ParsedFile.parse(text, Language.ofName(name).orElseThrow());
    int start = text.indexOf(old);
    ParsedFile after =
        apply(
            before,
            new Edit(new Span(start, start + old.length()), written.replace(';', '\n'), "edit"));
    assertThat(check(after, check(before, Report.NONE, 0), 0).diagnostics())
        .isNotEmpty()
        .isEqualTo(check(after, Report.NONE, Integer.MAX_VALUE).diagnostics());
  }

  @Test
  void aCopyIsJudgedByDefinitionsThatItsExcerptLacks() {
    String text =
        """
      # RUN: llc -mtriple=amdgcn -mcpu=gfx900 %s
      name: f
      body: |
        bb.0:
          %0:vgpr_32 = IMPLICIT_DEF
          %0:vgpr_32 = IMPLICIT_DEF
          %1:vgpr_32 = IMPLICIT_DEF
          %2:vgpr_32 = COPY %1
      """;
    ParsedFile before = ParsedFile.parse(text, Language.MIR);
    int start = text.lastIndexOf("vgpr");
    ParsedFile after = apply(before, new Edit(new Span(start, start + 1), "s", "edit"));
    assertThat(check(after, check(before, Report.NONE, 0), 0).diagnostics())
        .anyMatch(it -> it.message().startsWith("outside SSA form"));
  }

  @Test
  void anEditedTestOfLlvmHasTheFaultsOfAFreshOne() {
    List<Corpus.Sample> samples = new ArrayList<>(Corpus.valid());
    Random random = new Random(12);
    Collections.shuffle(samples, random);
    for (Corpus.Sample sample : samples.subList(0, Math.min(samples.size(), 40 * SCALE))) {
      String text = sample.text().replaceAll("(?m)^\\s*[;#](?! RUN).*\\n", "");
      if (text.length() < 20_000) {
        edit(text, sample.language(), 5, random);
      }
    }
  }

  @Test
  void anExcerptLeavesOutWhatTheEditDoesNotConcern() throws IOException {
    String text = read("loop.ll");
    ParsedFile before = ParsedFile.parse(text, Language.IR);
    Baseline baseline = new Baseline(function(before).node());
    int number = text.indexOf("%a, 7") + 4;
    assertThat(
            excerpt(baseline, apply(before, Edit.insert(number, "1", "type")))
                .orElseThrow()
                .names())
        .containsExactlyInAnyOrder("%n", "%a", "%b", "%c");
    int target = text.indexOf("label %exit") + 7;
    assertThat(
            excerpt(
                baseline, apply(before, new Edit(new Span(target, target + 4), "loop", "branch"))))
        .isEmpty();
  }

  /** Each round makes a few edits, and then takes them back one by one. */
  private static void edit(String text, Language language, int rounds, Random random) {
    ParsedFile file = ParsedFile.parse(text, language);
    Report report = check(file, Report.NONE, 0);
    for (int round = 0; round < rounds; round++) {
      Deque<Edit> undo = new ArrayDeque<>();
      int edits = 1 + random.nextInt(3);
      for (int step = 0; step < 2 * edits; step++) {
        String before = file.source().content();
        Edit edit = step < edits ? slip(file.source(), random) : undo.pop();
        if (step < edits) {
          undo.push(Versions.undo(file, edit));
        }
        file = apply(file, edit);
        report = check(file, report, 0);
        assertThat(report.diagnostics())
            .as("%s in\n%s", edit, before)
            .isEqualTo(check(file, Report.NONE, Integer.MAX_VALUE).diagnostics());
      }
    }
  }

  /** Mostly one that still parses. */
  private static Edit slip(SourceText source, Random random) {
    Span line = source.line(random.nextInt(source.lineCount()));
    Span other = source.line(random.nextInt(source.lineCount()));
    List<Span> names =
        NAME.matcher(source.content()).results().map(it -> new Span(it.start(), it.end())).toList();
    return switch (random.nextInt(names.isEmpty() ? 4 : 7)) {
      case 0 -> Edit.delete(line, "drop a line");
      case 1 -> Edit.insert(line.start(), source.slice(other) + "\n", "copy a line");
      case 2 ->
          Edit.insert(
              line.start(),
              source
                      .slice(other)
                      .replaceFirst(
                          "%\\w+(\\S* =)",
                          (random.nextBoolean() ? "%fresh" : "%" + random.nextInt(30)) + "$1")
                  + "\n",
              "add a line");
      case 3 -> Damage.random(source.content(), random);
      case 4 -> Edit.insert(names.get(random.nextInt(names.size())).start(), "killed ", "kill");
      default ->
          new Edit(
              names.get(random.nextInt(names.size())),
              source.slice(names.get(random.nextInt(names.size()))),
              "swap in a name");
    };
  }

  private static Optional<Excerpt> excerpt(Baseline baseline, ParsedFile file) {
    return units(file)
        .open(function(file), Workers.INLINE)
        .driver(Checked::rethrow)
        .excerptSince(baseline);
  }

  private static Placed<?> function(ParsedFile file) {
    return file.modules().get(0).ir().all(FunctionDefinition.class).get(0);
  }

  private static ModuleUnits units(ParsedFile file) {
    return ModuleUnits.allOf(
            file, Settings.DEFAULT, new Analysis(file, Settings.DEFAULT).release(), 0)
        .get(0);
  }

  private static String read(String name) throws IOException {
    return Files.readString(Path.of("src/test/cases/sound", name));
  }
}
