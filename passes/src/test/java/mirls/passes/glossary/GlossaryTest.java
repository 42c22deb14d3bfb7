package mirls.passes.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.passes.tables.Intrinsic;
import mirls.passes.tables.LlvmTables;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

class GlossaryTest {
  /** Lists of the vocabulary that only others include, and those of words with no meaning alone. */
  private static final Set<String> NO_PLACES =
      Set.of(
          "version",
          "linkage",
          "symbol",
          "convention",
          "result",
          "function",
          "fast-math",
          "ordering",
          "update",
          "integer-predicate",
          "float-predicate",
          "module-asm",
          "keyword");

  @Test
  void everyInstructionHasASentence() {
    assertThat(Glossary.WORDS.words("instruction")).isEqualTo(Opcode.keywords());
  }

  @Test
  void everyWordOfTheVocabularyHasOneInEachOfItsPlaces() {
    WordLists vocabulary = new WordLists(Vocabulary.class, "vocabulary.txt");
    assertThat(vocabulary.names().stream().filter(place -> !NO_PLACES.contains(place)))
        .hasSizeGreaterThan(30)
        .allSatisfy(
            place ->
                assertThat(Glossary.WORDS.words(place))
                    .as(place)
                    .containsAll(vocabulary.get(place)));
  }

  @Test
  void noFlagIsExplainedForAnInstructionThatLacksIt() {
    Set<String> ofTheGrammar =
        Set.of(
            "tail",
            "musttail",
            "notail",
            "inrange",
            "to",
            "unwind",
            "within",
            "cleanup",
            "catch",
            "filter");
    for (String opcode : Opcode.keywords()) {
      assertThat(
              Glossary.WORDS.words(opcode).stream()
                  .filter(it -> !it.contains("=") && !ofTheGrammar.contains(it)))
          .as(opcode)
          .containsExactlyInAnyOrderElementsOf(Vocabulary.of(opcode));
    }
  }

  @Test
  void everyKindOfDebugNodeHasOne() throws IOException {
    String fields =
        Files.readString(
            Path.of("src/main/resources/mirls/passes/verify/ir/debug/metadata-fields.txt"));
    List<String> kinds =
        Pattern.compile("(?m)^!\\w+").matcher(fields).results().map(MatchResult::group).toList();
    assertThat(kinds).isNotEmpty();
    assertThat(Glossary.WORDS.words("node")).containsAll(kinds);
  }

  /** Bitcode starts with the kinds that LLVM has built in. */
  @Test
  void everyKindOfAttachmentThatLlvmKnowsHasOne() {
    String dump = Llvm.run("", "sh", "-c", "llvm-as-22 | llvm-bcanalyzer-22 -dump").output();
    List<String> kinds =
        Pattern.compile("<KIND op0=\\d+ ([^/]*)/>")
            .matcher(dump)
            .results()
            .map(
                it ->
                    "!"
                        + Pattern.compile("op\\d+=(\\d+) ?")
                            .matcher(it.group(1))
                            .replaceAll(
                                code -> Character.toString(Integer.parseInt(code.group(1)))))
            .toList();
    assertThat(kinds).contains("!dbg", "!tbaa");
    assertThat(Glossary.WORDS.words("attachment")).containsAll(kinds);
  }

  @Test
  void intrinsicsHaveTheNamesAndParameterCountsOfTheTables() {
    assertThat(IntrinsicGuide.TABLE.words("intrinsic"))
        .hasSizeGreaterThan(300)
        .allSatisfy(
            name -> {
              Intrinsic intrinsic =
                  LlvmTables.BUNDLED
                      .intrinsic("llvm." + name)
                      .orElseThrow(() -> new AssertionError(name));
              List<Glossary.Entry> forms = IntrinsicGuide.TABLE.entries("intrinsic", name);
              assertThat(intrinsic.name()).isEqualTo("llvm." + name);
              assertThat(forms.get(0).parameters()).as(name).hasSameSizeAs(intrinsic.parameters());
              assertThat(forms.stream().map(it -> it.parameters().size())).doesNotHaveDuplicates();
            });
  }

  @Test
  void everyExplainedArgumentIsAParameter() {
    List<String> parameters =
        IntrinsicGuide.TABLE.words("intrinsic").stream()
            .flatMap(
                name ->
                    IntrinsicGuide.TABLE.entries("intrinsic", name).get(0).parameters().stream())
            .toList();
    assertThat(
            IntrinsicGuide.TABLE.words("argument").stream()
                .map(it -> it.substring(0, it.indexOf('='))))
        .isNotEmpty()
        .isSubsetOf(parameters);
  }
}
