package mirls.server.features;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import org.junit.jupiter.api.Test;

class StackMapHoverTest {
  private static final String LAID_OUT = "frameInfo: { stackSize: 40 }\n";

  private static String function(String name, String yaml, String line) {
    return "---\nname: " + name + "\n" + yaml + "body: |\n  bb.0:\n    " + line + "\n...\n";
  }

  /** On the last opcode of the functions. */
  private static String hover(String opcode, String functions) {
    String text = "# RUN: llc -mtriple=x86_64 %s\n" + functions;
    Analysis analysis = new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT);
    return HoverText.at(analysis, text.lastIndexOf(opcode), Markup.PLAIN, Workers.INLINE)
        .orElseThrow()
        .text();
  }

  @Test
  void leadsWithTheSectionsAndThenGivesTheRecord() {
    String line =
        "STATEPOINT 7, 0, 1, &poll, $rdi, 2, 0, 2, 1, 2, 2, 1, 4, $rsp, 20, 2, 42, "
            + "2, 2, 1, 8, $rsp, 8, $rbx, 2, 0, 2, 2, 0, 0, 0, 1, csr_64";
    assertThat(hover("STATEPOINT", function("f", LAID_OUT, line)))
        .startsWith(
            """
            STATEPOINT, 33 operands

            call      &poll($rdi), id 7, cc C, flags 1 (GCTransition)
            deopt     [$rsp + 20], 42
            gc pairs  [$rsp + 8] (own base), $rbx (base [$rsp + 8])

            The stack map record that llc emits:

            #1: Constant 0, size: 8           calling convention
            #2: Constant 1, size: 8           flags
            #3: Constant 2, size: 8           deopt count
            #4: Indirect [R#7 + 20], size: 4  deopt value 0
            #5: Constant 42, size: 8          deopt value 1
            #6: Indirect [R#7 + 8], size: 8   pair 0, base
            #7: Indirect [R#7 + 8], size: 8   pair 0, derived
            #8: Indirect [R#7 + 8], size: 8   pair 1, base
            #9: Register R#3, size: 8         pair 1, derived

            The operands:
            """)
        .contains("\n19-22  1, 8, $rsp, 8   gc pointer 0\n");
  }

  @Test
  void namesStayUntilTheFrameIsLaidOut() {
    String line =
        "%1:gr64 = STATEPOINT 7, 0, 0, &poll, 2, 0, 2, 0, 2, 2, 1, 4, %stack.0, 0, $r14d, "
            + "2, 1, %0:gr64(tied-def 0), 2, 0, 2, 1, 0, 0, csr_64";
    assertThat(hover("STATEPOINT", function("f", "", line)))
        .contains(
            "%0 (own base) → %1",
            "before the frame is laid out",
            "#4: Indirect [%stack.0 + 0], size: 4",
            "#5: Register $r14d, size: 4",
            "#6: Register %0, size: 8");
  }

  @Test
  void aWideConstantIsNumberedAcrossTheModule() {
    String functions =
        function("f", LAID_OUT, "STACKMAP 1, 0, 2, 8589934592")
            + function("g", LAID_OUT, "STACKMAP 2, 0, 2, 4294967296, 2, 8589934592");
    assertThat(hover("STACKMAP", functions))
        .contains("#1: ConstantIndex #1 (4294967296)", "#2: ConstantIndex #0 (8589934592)");
  }

  @Test
  void manyDeoptValuesNeitherWrapNorHideTheGcPointers() {
    String deopt =
        IntStream.range(0, 300)
            .mapToObj(it -> "1, 8, $rsp, " + 8 * it + ", ")
            .collect(Collectors.joining());
    String line =
        "STATEPOINT 7, 0, 0, &"
            + "long_name".repeat(9)
            + ", 2, 0, 2, 0, 2, 300, "
            + deopt
            + "2, 1, killed renamable $rbx, 2, 0, 2, 1, 0, 0, csr_64";
    String hover = hover("STATEPOINT", function("f", LAID_OUT, line));
    assertThat(hover.lines()).allMatch(it -> it.length() <= StackMapHover.WIDTH);
    assertThat(hover.lines().limit(7)).contains("gc pairs  $rbx (own base)");
    assertThat(hover).contains("… 240 more", "#305: Register R#3", "gc map entry 0");
  }

  @Test
  void aMalformedOneHasNoRecord() {
    String line = "STATEPOINT 7, 0, 0, &poll, 2, 0, 1, 0, 2, 0, 2, 0, 2, 0, 2, 0, csr_64";
    assertThat(hover("STATEPOINT", function("f", LAID_OUT, line)))
        .contains("Decoding ends at operand 6", "calling convention", "not decoded")
        .doesNotContain("record", "deopt");
  }
}
