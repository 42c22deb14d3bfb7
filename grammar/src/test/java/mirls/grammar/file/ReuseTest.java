package mirls.grammar.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.IrModule;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code -Dedits=N} makes a longer run of the random edits. */
class ReuseTest {
  private static final List<String> TYPED =
      List.of(
          "\"",
          "{",
          "}",
          "(",
          "[",
          "]",
          "\n",
          "\r",
          " ",
          "  ",
          ",",
          ";",
          "#",
          "\n #",
          "/*",
          "*/",
          ":",
          "=",
          "a",
          "\t",
          "\n---\n",
          "\ndefine ",
          "RUN:",
          "\n; *** IR Dump x ***\n");

  @ParameterizedTest
  @EnumSource
  void randomEditsLeadToWhatAFreshParseGives(Language language) {
    Random random = new Random(8);
    ParsedFile sound = ParsedFile.parse(Samples.of(language), language);
    ParsedFile file = sound;
    for (int step = 0; step < Integer.getInteger("edits", 1000); step++) {
      file = random.nextInt(4) == 0 ? sound : file;
      int length = file.source().length();
      int start = random.nextInt(length + 1);
      boolean types = random.nextBoolean();
      Span span =
          new Span(
              start,
              types ? start : Math.min(length, start + 1 + random.nextInt(1 + random.nextInt(60))));
      file = Soundness.edit(file, span, types ? TYPED.get(random.nextInt(TYPED.size())) : "");
      Soundness.checkSame(file, ParsedFile.parse(file.source().content(), language));
    }
  }

  @Test
  void anEditInAnIrBodyKeepsEveryOtherObject() {
    ParsedFile before = ParsedFile.parse(Samples.IR, Language.IR);
    ParsedFile after = replace(before, "%n, 1", "%n, 12");
    assertThat(replaced(ir(before).entities(), ir(after).entities())).isEqualTo(1);
    assertThat(replaced(function(before).body(), function(after).body())).isEqualTo(1);
    assertThat(function(after).signature()).isSameAs(function(before).signature());
  }

  @Test
  void anEditInAMachineBodyKeepsEveryOtherObject() {
    ParsedFile file = ParsedFile.parse(Samples.MIR, Language.MIR);
    ParsedModule before = file.modules().get(0);
    ParsedModule after = replace(file, "MOV32ri 1", "MOV32ri 12").modules().get(0);
    MachineFunction old = before.machineFunctions().piece(0).nodes().get(0);
    MachineFunction edited = after.machineFunctions().piece(0).nodes().get(0);
    assertThat(replaced(before.ir().entities(), after.ir().entities())).isZero();
    assertThat(replaced(before.machineFunctions(), after.machineFunctions())).isEqualTo(1);
    assertThat(replaced(old.properties(), edited.properties())).isZero();
    assertThat(replaced(old.body(), edited.body())).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "add nsw, add nuw",
    "ret i32 %a, ret i32",
    "opt -S, opt -O2 -S",
    "@f(i32 %n), @f(i64 %n)",
    "@h(), @i()",
    "line: 1, line: 2",
    "!2 = !{}, ''"
  })
  void anEditKeepsTheTableOfNamesRight(String old, String typed) {
    ParsedFile before = ParsedFile.parse(Samples.IR, Language.IR);
    ParsedFile after = replace(before, old, typed);
    IrModule fresh = ir(ParsedFile.parse(after.source().content(), Language.IR));
    assertThat(ir(after).names())
        .isEqualTo(fresh.names())
        .allSatisfy(
            name -> assertThat(ir(after).definition(name)).isEqualTo(fresh.definition(name)));
  }

  @Test
  void equalLinesAndOperandsShareTheirModel() {
    String text =
        "define void @f() {\n %a = add i8 %x, 1\n %a = add i8 %x, 1\n %b = add i8 %x, 1\n}"
            + "\n".repeat(9999);
    List<Placed<Instruction>> adds =
        function(ParsedFile.parse(text, Language.IR)).body().all(0, Instruction.class);
    assertThat(adds.get(1).node()).isSameAs(adds.get(0).node());
    assertThat(adds.get(2).node().operands().get(0)).isSameAs(adds.get(0).node().operands().get(0));
  }

  @Test
  void aRepeatedMistakeIsReportedEachTime() {
    String text =
        "@a = global [1 x i0] [i0 0]\n@b = global [1 x i0] [i0 0]\n@c = global ,\n@d = global ,";
    ParsedFile file = ParsedFile.parse(text, Language.IR);
    assertThat(file.problems())
        .map(problem -> file.source().lineOf(problem.span().start()))
        .containsExactly(0, 0, 1, 1, 2, 3);
  }

  private static ParsedFile replace(ParsedFile file, String old, String typed) {
    int start = file.source().content().indexOf(old);
    return Soundness.edit(file, new Span(start, start + old.length()), typed);
  }

  private static IrModule ir(ParsedFile file) {
    return file.modules().get(0).ir();
  }

  private static FunctionDefinition function(ParsedFile file) {
    return ir(file).all(FunctionDefinition.class).get(0).node();
  }

  @SuppressWarnings("ReferenceEquality")
  private static <T extends Node> long replaced(Layout<T> before, Layout<T> after) {
    assertThat(after.size()).isEqualTo(before.size());
    return IntStream.range(0, after.size()).filter(i -> before.piece(i) != after.piece(i)).count();
  }
}
