package mirls.passes.roles.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.Places;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Target;
import mirls.passes.tables.TargetSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssemblyTest {
  private static final List<String> ANY_OPERAND =
      List.of(
          "%0",
          "%1.sub",
          "$noreg",
          "$nosuch",
          "0",
          "1",
          "-1",
          "255",
          "9223372036854775807",
          "@\"é 😀\"",
          "&f",
          "%bb.0",
          "%stack.0",
          "%const.0 + 8",
          "target-flags(none) @g",
          "float 1.0",
          "i32 7",
          ".word",
          "!1",
          "csr_64");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x86_64  |        | JCC_1 %bb.0, 16
          aarch64 |        | $w0 = CSINCWr $w1, $w2, 17
          aarch64 |        | $w0 = ANDWri $w1, 4096
          aarch64 |        | $x0 = LDRXui $x1, 4096
          aarch64 |        | $x0 = LDRXui $x1
          aarch64 |        | $x0 = LDRXui $x1, 1, 2
          aarch64 |        | $x0 = LDRXui $noreg, 1
          riscv64 |        | $f0_f = FADD_S $f0_f, $f1_f, 5
          amdgcn  | gfx900 | S_DELAY_ALU 1
          x86_64  |        | $eax = COPY $ecx
          """)
  void whatLlvmCouldNotPrintHasNone(String triple, String cpu, String line) {
    assertThat(
            explain(new TargetSpec(triple, cpu == null ? "" : cpu, ""), List.of(line))
                .get(0)
                .completeAssembly())
        .isEmpty();
  }

  @Test
  void withoutACpuItSaysWhichItAssumes() {
    TargetSpec spec = new TargetSpec("amdgcn", "", "");
    List<Explanation> both =
        explain(
            spec, List.of("$vgpr0 = GLOBAL_LOAD_DWORD $vgpr2_vgpr3, 0, 0", "$sgpr0 = S_MOV_B32 1"));
    assertThat(both.get(0).assembly())
        .extracting(AssemblyLine::where)
        .containsExactly("as on fiji");
    assertThat(both.get(1).assembly()).extracting(AssemblyLine::where).containsExactly("");
  }

  @Test
  void aCpuThatLacksTheInstructionHasNoSay() {
    String text =
        """
        # RUN: llc -mtriple=amdgcn -mcpu=gfx900 %s
        # RUN: llc -mtriple=amdgcn -mcpu=gfx1100 %s
        name: f
        body: |
          bb.0:
            S_DELAY_ALU 1
        """;
    Explanation one =
        new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT)
            .explainAt(text.indexOf("S_DELAY"), Workers.INLINE)
            .orElseThrow();
    assertThat(one.assembly())
        .extracting(it -> it.text() + " on " + it.where())
        .containsExactly("s_delay_alu instid0(VALU_DEP_1) on gfx1100");
    assertThat(one.operands().get(0).meaning()).isEqualTo("instid0(VALU_DEP_1)");
    assertThat(one.remarks())
        .anyMatch(it -> it.startsWith("On gfx1100"))
        .noneMatch(it -> it.contains("gfx900"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x86_64",
        "aarch64",
        "armv7",
        "riscv64",
        "powerpc64le",
        "s390x",
        "amdgcn",
        "nvptx64",
        "wasm32",
        "mips",
        "hexagon",
        "m68k",
        "ve"
      })
  void anyOperandsGiveALineWithItsPartsInside(String triple) {
    TargetSpec spec = new TargetSpec(triple, "", "");
    Target target = LlvmTables.BUNDLED.subtarget(spec).orElseThrow().target();
    Random random = new Random(1);
    List<String> names = target.opcodes().names();
    List<String> lines =
        Stream.generate(() -> target.opcodes().get(names.get(random.nextInt(names.size()))))
            .filter(it -> !LlvmTables.BUNDLED.generic().opcodes().has(it.name()))
            .limit(1500)
            .map(it -> withAnyOperands(it, random))
            .toList();
    List<AssemblyLine> written =
        explain(spec, lines).stream().flatMap(it -> it.assembly().stream()).toList();
    assertThat(written)
        .isNotEmpty()
        .allSatisfy(
            line ->
                assertThat(line.parts()).allMatch(it -> it.span().end() <= line.text().length()));
  }

  @Test
  void everyPlaceInTheGlossaryIsThatOfSomeOperand() {
    TargetRules rules = new TargetRules("operands.txt");
    List<String> unmatched =
        LlvmTables.BUNDLED.backends().stream()
            .map(it -> LlvmTables.BUNDLED.target(it).orElseThrow())
            .flatMap(
                target ->
                    rules.of(target).stream()
                        .flatMap(it -> it.keys().stream())
                        .filter(it -> !it.startsWith("words:") && !isSomewhere(it, target)))
            .toList();
    assertThat(unmatched).isEmpty();
  }

  private static boolean isSomewhere(String place, Target target) {
    return target.opcodes().names().stream()
        .map(target.opcodes()::get)
        .anyMatch(
            opcode ->
                IntStream.range(0, opcode.operands().size())
                    .anyMatch(it -> Places.isAt(place, opcode, it)));
  }

  private static String withAnyOperands(MachineOpcode opcode, Random random) {
    int uses =
        Math.max(
            0,
            opcode.operands().size()
                - opcode.defCount()
                + random.nextInt(4) / 3
                - random.nextInt(4) / 3);
    String defs =
        IntStream.range(0, opcode.defCount())
            .mapToObj(it -> "%" + it)
            .collect(Collectors.joining(", "));
    return (defs.isEmpty() ? "" : defs + " = ")
        + opcode
        + " "
        + IntStream.range(0, uses)
            .mapToObj(
                it ->
                    ANY_OPERAND.get(random.nextInt(random.nextBoolean() ? 6 : ANY_OPERAND.size())))
            .collect(Collectors.joining(", "));
  }

  private static List<Explanation> explain(TargetSpec spec, List<String> lines) {
    String text =
        lines.stream()
            .map(it -> "    " + it + "\n")
            .collect(Collectors.joining("", "name: f\nbody: |\n  bb.0:\n", ""));
    return new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT.withTarget(spec))
        .explainWithin(new Span(0, text.length()), Workers.INLINE);
  }
}
