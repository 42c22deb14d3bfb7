package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.grammar.ir.Entity;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import org.junit.jupiter.api.Test;

class ModelTest {
  @Test
  void machineOperandsAreNumberedAsLlvmDoesAndKeepTheirSpans() {
    ParsedFile file =
        ParsedFile.parse(
            "name: f\nbody: |\n  bb.0:\n    dead %0:gr32 = OP implicit $a, killed %1.sub, -7 /* why */, @g + 4\n",
            Language.MIR);
    Placed<MachineFunction> function =
        file.modules().get(0).machineFunctions().all(0, MachineFunction.class).get(0);
    Placed<MachineInstruction> instruction =
        function.node().body().all(function.origin(), MachineInstruction.class).get(0);

    assertThat(instruction.node().operands())
        .map(operand -> file.source().slice(instruction.span(operand)))
        .containsExactly("dead %0:gr32", "killed %1.sub", "-7", "@g + 4", "implicit $a");
  }

  @Test
  void embeddedIrIsAtItsTruePosition() {
    String text = "--- |\n  declare void @\"g\"(i8*)\n...\n";
    Placed<Entity> declaration =
        ParsedFile.parse(text, Language.MIR).modules().get(0).ir().definition("@g").orElseThrow();

    assertThat(declaration.span().start()).isEqualTo(text.indexOf("declare"));
    assertThat(((Entity.Declaration) declaration.node()).signature().type())
        .hasToString("void (ptr)");
  }

  @Test
  void anUnclosedStringDoesNotSwallowTheNextFunction() {
    ParsedFile file =
        ParsedFile.parse(
            "@s = global [1 x i8] c\"a\ndefine void @f() \"x\" {\n  ret void\n}\n", Language.IR);

    assertThat(file.problems()).map(it -> it.code().toString()).containsExactly("syntax.unclosed");
    assertThat(file.modules().get(0).ir().function("@f")).isPresent();
  }

  @Test
  void thePartsOfASplitFileAreModules() {
    String text =
        "; RUN: split-file %s %t\n;--- a.ll\n@x = global i8 0\n;--- notes.txt\nno IR\n;--- b.mir\nname: f\n";
    ParsedFile file = ParsedFile.parse(text, Language.IR);

    assertThat(file.modules())
        .map(it -> it.name() + " " + it.language())
        .containsExactly("a.ll IR", "b.mir MIR");
    assertThat(file.problems()).isEmpty();
  }
}
