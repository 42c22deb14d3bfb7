package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The IR verifier prints what is wrong, but not where. Each release must be read rightly. */
class LookAlikeTest {
  private static final String DOMINANCE =
      """
      define i32 @good(i32 %x) {
        %a = add i32 %x, 1
        %b = mul i32 %a, 2
        ret i32 %b
      }
      define i32 @bad(i32 %x) {
        %b = mul i32 %a, 2 ; here
        %a = add i32 %x, 1
        ret i32 %b
      }
      """;
  private static final String RETURNS =
      """
      declare i32 @g()
      define i32 @good() {
        %1 = musttail call i32 @g()
        ret i32 %1
      }
      define i32 @bad() {
        %1 = musttail call i32 @g() ; here
        fence acquire
        ret i32 %1
      }
      """;
  private static final String SWITCHES =
      """
      define void @f(i1 %c) {
        br i1 %c, label %a, label %b
      a:
        %v = add i32 1, 1
        switch i32 %v, label %end [
          i32 0, label %end
        ]
      b:
        switch i32 %v, label %end [ ; here
          i32 0, label %end
        ]
      end:
        ret void
      }
      """;
  private static final String ENTRIES =
      """
      define void @good() {
      entry:
        ret void
      }
      define void @bad() { ; here
      entry:
        br label %entry
      }
      define void @fine() {
      entry:
        ret void
      }
      define void @worse() { ; here
      entry:
        br label %entry
      }
      """;

  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19, 22})
  void aMessageLandsOnTheOneThatIsWrong(int release) throws IOException {
    Verifier verifier = new Verifier(Toolchain.in(Tools.llvm(release)), Workers.INLINE);
    String withinMir =
        "# RUN: llc -mtriple=x86_64 %s\n--- |\n"
            + DOMINANCE.indent(2)
            + "...\n---\nname: good\n...\n";
    String asAPart = "; RUN: split-file %s %t\n;--- a.ll\n;--- b.ll\n" + DOMINANCE;
    for (String text : List.of(DOMINANCE, RETURNS, SWITCHES, ENTRIES, withinMir, asAPart)) {
      ParsedFile file = ParsedFile.parse(text, Language.of("", text));
      SourceText source = file.source();
      assertThat(verifier.verify(new Analysis(file, Settings.DEFAULT)).merge(source, List.of()))
          .as(text)
          .extracting(found -> source.lineOf(found.span().start()))
          .isEqualTo(
              IntStream.range(0, source.lineCount())
                  .filter(line -> source.slice(source.line(line)).endsWith("; here"))
                  .boxed()
                  .toList());
    }
  }

  /** Where they did, the instruction would have to be guessed from its looks. */
  @Test
  void tagsChangeNoMessageInTheCorpus() throws IOException {
    Path corpus = Repository.corpus();
    List<String> names =
        Files.readAllLines(corpus.resolve("manifest.tsv")).stream()
            .map(entry -> entry.split("\t", -1))
            .filter(row -> row[0].endsWith(".ll") && row[4].equals("verify-error"))
            .map(row -> row[0])
            .toList();
    assertThat(names)
        .isNotEmpty()
        .filteredOn(
            name -> {
              String text = Repository.read(corpus.resolve("test").resolve(name));
              Analysis analysis =
                  new Analysis(ParsedFile.parse(text, Language.IR), Settings.DEFAULT);
              return ModuleInput.all(analysis).stream()
                  .anyMatch(
                      it -> !messages(it.text()).equals(messages(new InstructionTags(it).text())));
            })
        .isEmpty();
  }

  private static List<String> messages(String text) {
    return IrMessages.messages(
        IrMessages.reports(Tools.errorsOf(text, "llvm-as", "--disable-output")));
  }
}
