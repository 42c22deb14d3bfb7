package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypingTest {
  private static final String IR =
      """
      declare void @take(i32 %count, ptr, ...)
      define void @f(i1 %c) {
      entry:
        %early = add i32 1, 2
        br i1 %c, label %left, label %right
      left:
        %aside = add i32 1, 2
        ret void
      right:
        HERE
        %late = add i32 1, 2
        ret void
      }
      """;

  private static Marked inMir(String line) {
    return Marked.of(Marked.MIR.replace("JMP_1 %bb.1.loop", line));
  }

  private static Completions completions(Marked marked) {
    return Completions.at(marked.analysis(), marked.cursor(), Workers.INLINE);
  }

  private static List<String> words(Marked marked) {
    return completions(marked).items().stream().map(Completions.Item::text).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %1:gr32 = nsw add32r‸          | ADD32rr        | gr32
          MOV64‸                         | MOV64rr        | ADDXri
          ‸                              | liveins:       | gr32
          %1:gr3‸                        | gr32           | gpr32
          $ecx = COPY %0.sub_‸           | sub_32bit      | sub0
          $ecx = COPY $r1‸               | $r10d          | $x1
          $ecx = COPY %‸                 | %low           | %slot
          JMP_1 %b‸                      | %bb.1          | %low
          X :: (load (s8) from %ir.‸     | %ir.slot       | %ir.loop
          X %ir-block.‸                  | %ir-block.loop | %ir-block.p
          X %subreg.‸                    | %subreg.sub_8bit | %low
          CALL64pcrel32 @‸               | @g             | @llvm.abs
          CALL64pcrel32 @g, csr‸         | csr_64         | CALL64r
          X intrinsic(@llvm.memcp‸       | @llvm.memcpy   | @g
          X target-flags(x86-p‸          | x86-plt        | killed
          """)
  void aHalfTypedMachineLineIsCompleted(String line, String offered, String notOffered) {
    assertThat(words(inMir(line))).contains(offered).doesNotContain(notOffered);
  }

  @Test
  void longListsAreCutAndCommentsLeftAlone() {
    Completions all = completions(inMir("V‸"));
    assertThat(all.items()).hasSize(200);
    assertThat(all.isCut()).isTrue();
    assertThat(completions(inMir("JMP_‸")).isCut()).isFalse();
    assertThat(words(inMir("; MOV‸"))).isEmpty();
  }

  @Test
  void inAHugeFunctionALongerWordReachesFurther() {
    String filler = "NOOP\n    ".repeat(30_000);
    assertThat(completions(inMir(filler + "X %‸")).isCut()).isTrue();
    assertThat(words(inMir(filler + "X %low‸"))).containsExactly("%low");
  }

  @Test
  void theLastLineOfAFileIsCompleted() {
    assertThat(words(Marked.of(Marked.MIR.replace("loop\n...\n", "loop\n    $r‸"))))
        .contains("$rax");
  }

  @Test
  void yamlIsCompleted() {
    assertThat(words(Marked.of(Marked.MIR.replace("class: gr64 }", "class: gr6‸"))))
        .contains("gr64");
    assertThat(words(Marked.of(Marked.MIR.replace("registers:", "tracksR‸\nregisters:"))))
        .containsExactly("tracksRegLiveness:");
    assertThat(words(Marked.of(Marked.MIR.replace("size: 4 }", "al‸"))))
        .startsWith("alignment:")
        .doesNotContain("legalized:");
    assertThat(
            words(Marked.of(Marked.MIR.replace("registers:", "frameInfo:\n  hasC‸\nregisters:"))))
        .containsExactly("hasCalls:");
  }

  @Test
  void onlyValuesThatDominateAreOffered() {
    assertThat(words(Marked.of(IR.replace("HERE", "%new = add i32 %‸"))))
        .containsExactly("%early", "%c");
    assertThat(words(Marked.of(IR.replace("HERE", "br label %‸"))))
        .containsExactly("%right", "%left");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %x = getel‸           | getelementptr
          %x = icmp s‸          | slt
          call void @ta‸        | @take
          call void @memset‸    | @llvm.memset
          """)
  void aHalfTypedIrLineIsCompleted(String line, String offered) {
    assertThat(words(Marked.of(IR.replace("HERE", line)))).contains(offered);
    assertThat(words(Marked.of(Marked.MIR.replace("%slot = alloca i32", line.replace("@ta", "@")))))
        .isNotEmpty();
  }

  private static String help(Marked marked) {
    OperandHelp help =
        OperandHelp.at(marked.analysis(), marked.cursor(), Workers.INLINE).orElseThrow();
    Span active = help.parameters().get(help.active());
    return new StringBuilder(help.label())
        .insert(active.end(), '»')
        .insert(active.start(), '«')
        .toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $ecx = ADD32ri ‸                       | gr32 = ADD32ri «gr32», immediate
          $ecx = ADD32ri $ecx(tied-def 0), ‸     | gr32 = ADD32ri gr32, «immediate»
          $e‸cx = ADD32ri $ecx, 1                | «gr32» = ADD32ri gr32, immediate
          STATEPOINT 0, ‸                        | id, «patch bytes»
          STATEPOINT 0, 0, 0, @g, 2, 0, 2, ‸     | «flags»
          """)
  void machineHelpFollowsTheOperand(String line, String expected) {
    assertThat(help(inMir(line))).contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          call void (i32, ptr, ...) @take(‸                      | @take(«i32 %count», ptr, ...)
          call void @take(i32 1, ptr inttoptr (i64 1‸            | @take(i32 %count, «ptr», ...)
          call void @take(i32 1, ptr null, i8 1, ‸               | @take(i32 %count, ptr, «...»)
          call i32 @llvm.ctlz.i32(i32 1, ‸                       | «i1 immarg zero_is_poison»)
          store { i8, i8 } zeroinitializer, ‸                    | store <type> <value>, «ptr <address>», align
          """)
  void irHelpFollowsTheOperand(String line, String expected) {
    assertThat(help(Marked.of(IR.replace("HERE", line)))).contains(expected);
  }
}
