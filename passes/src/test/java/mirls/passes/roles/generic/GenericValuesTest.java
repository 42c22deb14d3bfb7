package mirls.passes.roles.generic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import mirls.passes.roles.machine.GenericOpcode;
import mirls.passes.roles.machine.GenericOpcode.Operand;
import mirls.passes.roles.machine.GenericOpcode.Telling;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.Target;
import org.junit.jupiter.api.Test;

class GenericValuesTest {
  private static final Target GENERIC = LlvmTables.BUNDLED.generic();

  @Test
  void everyDecoderExists() {
    Set<String> inCode = Set.of("float-classes", "register-class", "constant", "shuffle");
    Stream<String> decoders =
        GENERIC.opcodes().names().stream()
            .map(GENERIC.opcodes()::get)
            .flatMap(it -> GenericOpcode.of(it).operands().stream())
            .filter(it -> it.telling() == Telling.DECODER)
            .map(Operand::text);
    assertThat(decoders.filter(it -> !inCode.contains(it)))
        .hasSameElementsAs(GenericValues.TABLE.places());
  }
}
