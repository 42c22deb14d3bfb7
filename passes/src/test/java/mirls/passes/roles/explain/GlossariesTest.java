package mirls.passes.roles.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.tables.LlvmTables;
import org.junit.jupiter.api.Test;

class GlossariesTest {
  @Test
  void everySpecialRegisterExists() {
    assertThat(SpecialRegisters.TABLE.words("register"))
        .isNotEmpty()
        .allMatch(
            key ->
                LlvmTables.BUNDLED
                    .target(key.substring(0, key.indexOf('$')))
                    .flatMap(it -> it.register(key.substring(key.indexOf('$'))))
                    .isPresent());
  }

  @Test
  void everyRegisterFlagIsExplained() {
    for (RegisterFlag flag : RegisterFlag.values()) {
      assertThat(Stream.of("use", "def").flatMap(it -> FlagNotes.TABLE.words(it).stream()))
          .contains(flag.keyword());
    }
  }
}
