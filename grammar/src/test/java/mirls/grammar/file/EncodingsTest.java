package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.text.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a file is encoded changes neither what is found nor where. */
class EncodingsTest {
  @ParameterizedTest
  @EnumSource
  void aSoundFileStaysSound(Language language) {
    assertThat(variants(Samples.of(language)))
        .allSatisfy(text -> assertThat(findings(text, language)).isEmpty());
  }

  @ParameterizedTest
  @EnumSource
  void aMistakeStaysInItsPlace(Language language) {
    String broken =
        Samples.of(language)
            .replace("call i32 @f(", "call i32 @f(,")
            .replace("😀\", 1", "😀\" ? 1");
    List<String> expected = findings(broken, language);
    assertThat(expected).hasSize(language == Language.IR ? 3 : 8);
    assertThat(variants(broken))
        .allSatisfy(text -> assertThat(findings(text, language)).isEqualTo(expected));
  }

  @Test
  void anAstralCharacterTakesTwoColumnsInYaml() {
    assertThat(findings("stack: ['😀', *a]", Language.MIR))
        .containsExactly("0:14 LLVM does not read YAML aliases");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name: ", "name:  "})
  void longYamlMayBeAllAstralCharacters(String key) {
    String name = "😀".repeat(2000);
    ParsedModule module = ParsedFile.parse(key + name, Language.MIR).modules().get(0);
    assertThat(module.machineFunctions().piece(0).nodes().get(0).name()).isEqualTo(name);
  }

  private static List<String> variants(String text) {
    return List.of(
        text,
        text.replace("\n", "\r\n"),
        "\uFEFF" + text,
        text.replace(", ", ",\t"),
        text.stripTrailing());
  }

  private static List<String> findings(String text, Language language) {
    ParsedFile file = ParsedFile.parse(text, language);
    return file.problems().stream()
        .map(
            problem -> {
              Position at = file.source().positionOf(problem.span().start());
              return at.line() + ":" + at.column() + " " + problem.message();
            })
        .toList();
  }
}
