package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;
import mirls.passes.testing.Checked;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MutatedStatepointsTest {
  private static final List<String> SOUND =
      List.of(
          ("7, 0, 1, @g, $rdi, 2, 0, 2, 1, 2, 3, 2, 42, $rsi, 1, 8, %stack.0, 0, 2, 2, $rbx(tied-def 0), 2, 0, "
                  + "2, 1, 0, %stack.0, 8, 2, 2, 0, 0, 0, 1, csr_64, implicit-def $rsp")
              .split(", ", -1));
  private static final List<String> STRANGERS =
      List.of(
          "0",
          "1",
          "2",
          "-1",
          "99",
          "4294967298",
          "-9223372036854775808",
          "$rax",
          "%7",
          "@g",
          "%stack.0",
          "csr_64",
          "$rbx(tied-def 3)",
          "implicit $rax");

  @Property(tries = 1500, seed = "20")
  void nothingThrows(@ForAll long seed, @ForAll @IntRange(min = 1, max = 5) int mutations) {
    Random random = new Random(seed);
    List<String> operands = new ArrayList<>(SOUND);
    for (int i = 0; i < mutations && !operands.isEmpty(); i++) {
      mutate(operands, random);
    }
    String opcode =
        List.of("STATEPOINT", "STATEPOINT", "STACKMAP", "PATCHPOINT").get(random.nextInt(4));
    String line =
        (random.nextBoolean() ? "$rbx = " : "") + opcode + " " + String.join(", ", operands);
    String text = "# RUN: llc -mtriple=x86_64 %s\nname: f\nbody: |\n  bb.0:\n    " + line + "\n";

    Checked checked = Checked.of(text, Language.MIR);

    assertThat(checked.hoverAt(text.indexOf(opcode))).isNotNull();
    for (Diagnostic diagnostic : checked.diagnostics()) {
      assertThat(diagnostic.span().end()).isLessThan(text.length());
      checked.fixesOf(diagnostic).forEach(fix -> assertThat(checked.after(fix)).isNotEqualTo(text));
    }
    int anywhere = text.indexOf(opcode) + random.nextInt(line.length());
    checked.assistsAt(anywhere).forEach(fix -> assertThat(checked.after(fix)).isNotEqualTo(text));
  }

  private static void mutate(List<String> operands, Random random) {
    int index = random.nextInt(operands.size());
    String stranger = STRANGERS.get(random.nextInt(STRANGERS.size()));
    switch (random.nextInt(5)) {
      case 0 -> operands.remove(index);
      case 1 -> operands.add(index, stranger);
      case 2 -> operands.set(index, stranger);
      case 3 -> Collections.swap(operands, index, random.nextInt(operands.size()));
      default -> operands.subList(index, operands.size()).clear();
    }
  }
}
