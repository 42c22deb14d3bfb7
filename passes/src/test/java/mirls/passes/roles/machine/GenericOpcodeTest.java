package mirls.passes.roles.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.passes.roles.machine.GenericOpcode.Operand;
import mirls.passes.tables.LaterOpcodes;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Target;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

class GenericOpcodeTest {
  private static final Target GENERIC = LlvmTables.BUNDLED.generic();
  private static final List<MachineOpcode> OPCODES =
      GENERIC.opcodes().names().stream().map(GENERIC.opcodes()::get).toList();

  @Test
  void everyOpcodeHasASentenceAndOperandsThatFit() {
    assertThat(OPCODES)
        .hasSizeGreaterThan(300)
        .allSatisfy(
            opcode -> {
              assertThat(GenericOpcode.of(opcode).sentence()).matches("[A-Z].*\\.");
              assertThat(GenericOpcodeTable.ENTRIES.get(opcode.name()).layouts())
                  .map(GenericOpcode::layout)
                  .anyMatch(layout -> GenericOpcode.fits(layout, opcode));
            });
  }

  @Test
  void everyEntryIsAnOpcode() {
    assertThat(GenericOpcodeTable.ENTRIES.keySet())
        .allMatch(name -> LaterOpcodes.find(GENERIC, name).isPresent());
  }

  @Test
  void aTextNamesOnlyOtherOperandsOfItsOpcode() {
    Pattern place = Pattern.compile("\\{(\\d+)}");
    for (MachineOpcode opcode : OPCODES) {
      List<Operand> operands = GenericOpcode.of(opcode).operands();
      for (Operand operand : operands) {
        assertThat(operand.name()).as(opcode.name()).doesNotContainPattern(place);
        assertThat(place.matcher(operand.text()).results())
            .as(opcode.name())
            .allMatch(it -> Integer.parseInt(it.group(1)) < operands.size());
      }
    }
  }

  @Test
  void anyOperandsAreExplainedWithoutATrace() {
    List<String> tails =
        List.of(
            "",
            "%1",
            "-1, 99999999999, 7, 7, 7, 7, 7",
            "intpred(zz), floatpred(oeq)",
            "%0, %0, shufflemask(99999999999, -7)",
            "i0 1, half 0xH",
            "i999 -1, implicit $nothing",
            "offset $rax, 0");
    for (MachineOpcode opcode : OPCODES) {
      for (String tail : tails) {
        String text = "name: f\nbody: |\n  bb.0:\n    %0:_(s8) = " + opcode + " " + tail + "\n";
        assertThat(Checked.of(text, Language.MIR).hoverAt(text.indexOf("= ") + 2))
            .doesNotContain("{", "null,");
      }
    }
  }
}
