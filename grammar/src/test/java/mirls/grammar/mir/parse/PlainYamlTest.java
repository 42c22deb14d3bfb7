package mirls.grammar.mir.parse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Piece;
import org.junit.jupiter.api.Test;

class PlainYamlTest {
  private static final List<String> PRINTED =
      List.of(
          "name:            _Z1f.cold",
          "callSites:       []",
          "body:             |",
          "registers:\n  - { id: 0, class: gr32, preferred-register: '', flags: [  ] }\n  - { id: 1 }",
          "stack:\r\n  - { id: 0, name: 'a b', offset: -8, \r\n      stack-id: default }",
          "  machineFunctionInfo:\n    argumentInfo:\n      workItemIDX: { reg: '$vgpr0' }\n    regs:\n      - '$sgpr0'\n    isEntry: true",
          "calleeSavedRegisters: [ '$rbx', '$rbp',\n    '$r12' ]");
  private static final String TYPED = " \n\r\t-:,'\"#{}[]|&*!?.a1é";

  @Test
  void readsWhatLlvmPrints() {
    assertThat(PRINTED)
        .allSatisfy(
            text -> assertThat(PlainYaml.read(text)).isEqualTo(YamlSection.parse(text).nodes()));
  }

  @Test
  void agreesWithSnakeYamlOnAllThatItReads() {
    Random random = new Random(8);
    int read = 0;
    for (int round = 0; round < Integer.getInteger("edits", 30_000); round++) {
      StringBuilder text = new StringBuilder(PRINTED.get(random.nextInt(PRINTED.size())));
      for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
        int at = random.nextInt(text.length() + 1);
        if (random.nextBoolean()) {
          text.insert(at, TYPED.charAt(random.nextInt(TYPED.length())));
        } else {
          text.delete(at, at + 1 + random.nextInt(3));
        }
      }
      List<Yaml.Entry> plain = PlainYaml.read(text.toString());
      if (plain != null) {
        read++;
        assertThat(YamlSection.parse(text.toString()))
            .as("%s", text)
            .isEqualTo(new Piece<>(text.length(), plain, List.of()));
      }
    }
    assertThat(read).isGreaterThan(1000);
  }
}
