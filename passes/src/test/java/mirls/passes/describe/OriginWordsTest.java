package mirls.passes.describe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OriginWordsTest {
  private static final String SLOT = "stack:\n  - { id: 0, type: spill-slot, size: 8 }\n";
  private static final String SPILL =
      "MOV64mr $rsp, 1, $noreg, 0, $noreg, $rdi :: (store (s64) into %stack.0)";
  private static final String RELOAD =
      "$rax = MOV64rm $rsp, 1, $noreg, 0, $noreg :: (load (s64) from %stack.0)";

  /** The rows about the last register of some lines, without their line numbers. */
  private static List<String> rows(String triple, String yaml, String... lines) {
    String text =
        "# RUN: llc -mtriple=%s -run-pass=none -o - %%s\nname: f\n%sbody: |\n  bb.0:\n%s"
            .formatted(
                triple, yaml, String.join("\n", lines).indent(4).replace("    bb.", "  bb."));
    int offset = Math.max(text.lastIndexOf('$'), text.lastIndexOf('%')) + 1;
    return Checked.of(text, Language.MIR)
        .describedAt(offset)
        .lines()
        .skip(1)
        .map(it -> it.replaceFirst("line \\d+: ", ""))
        .toList();
  }

  @Test
  void aSpillSlotKeepsItsValueAcrossACall() {
    assertThat(rows("x86_64", SLOT, SPILL, "CALL64pcrel32 &g, csr_64", RELOAD, "RET 0, $rax"))
        .containsExactly(
            "$rax, loaded from %stack.0", "%stack.0, stored from $rdi", "the caller, in $rdi");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MOV64mr $rsp, 1, $noreg, 0, $noreg, $rsi",
        "MOV32mr $rsp, 1, $noreg, 4, $noreg, $esi :: (store (s32) into %stack.0 + 4)",
        "MOV8mr $rsp, 1, $noreg, 0, $noreg, $sil :: (store (s8) into %stack.0)",
        "NOSUCH $rsp"
      })
  void itStopsWhereSomethingElseMayHaveStored(String between) {
    assertThat(rows("x86_64", SLOT, SPILL, between, RELOAD, "RET 0, $rax"))
        .containsExactly("$rax, loaded from %stack.0");
  }

  @Test
  void aCalleeMayKnowTheAddressOfAnyOtherObject() {
    String object = SLOT.replace("spill-slot", "default");
    assertThat(rows("x86_64", object, SPILL, "CALL64pcrel32 &g, csr_64", RELOAD, "RET 0, $rax"))
        .containsExactly("$rax, loaded from %stack.0");
    assertThat(rows("x86_64", object, SPILL, RELOAD, "RET 0, $rax")).hasSize(3);
  }

  @Test
  void anInstructionThatChangesTheValueEndsTheWay() {
    String increment = "INC64m $rsp, 1, $noreg, 0, $noreg :: (load store (s64) on %stack.0)";
    assertThat(rows("x86_64", SLOT, SPILL, increment, RELOAD, "RET 0, $rax"))
        .containsExactly("$rax, loaded from %stack.0", increment);
    assertThat(
            rows(
                "riscv64",
                SLOT,
                "$x10 = LW $x2, 0 :: (load (s64) from %stack.0)",
                "PseudoRET implicit $x10"))
        .containsExactly("$x10 = LW $x2, 0 :: (load (s64) from %stack.0)");
    assertThat(
            rows(
                "riscv64",
                "",
                "$x10 = ADDI $x11, 1",
                "$x12 = ADDI $x10, 0",
                "PseudoRET implicit $x12"))
        .containsExactly("$x12, a copy of $x10", "$x10 = ADDI $x11, 1");
  }

  @Test
  void aStatepointMayMoveWhatItHolds() {
    assertThat(
            rows(
                "x86_64",
                SLOT,
                SPILL,
                "STATEPOINT 0, 0, 0, &g, 2, 0, 2, 0, 2, 0, 2, 1, 1, 8, $rsp, 0, 2, 0, 2, 1, 0, 0, csr_64"
                    + " :: (volatile load store (s64) on %stack.0)",
                RELOAD,
                "$rbx = COPY $rax",
                "$rbx = STATEPOINT 0, 0, 0, &g, 2, 0, 2, 0, 2, 0, 2, 1, $rbx(tied-def 0), 2, 0, 2, 1, 0, 0, csr_64",
                "RET 0, $rbx"))
        .containsExactly(
            "$rbx, which the statepoint may relocate",
            "$rbx, a copy of $rax",
            "$rax, loaded from %stack.0",
            "%stack.0, which the statepoint may relocate",
            "%stack.0, stored from $rdi",
            "the caller, in $rdi");
  }

  @Test
  void aPartIsFollowedThroughACopyOfTheWhole() {
    assertThat(
            rows(
                "amdgcn -mcpu=gfx900",
                "",
                "$sgpr0 = S_MOV_B32 1",
                "$sgpr1 = S_MOV_B32 2",
                "$sgpr4_sgpr5 = S_MOV_B64 $sgpr0_sgpr1",
                "S_ENDPGM 0, implicit $sgpr5"))
        .containsExactly("$sgpr4_sgpr5, a copy of $sgpr0_sgpr1", "$sgpr1 = S_MOV_B32 2");
  }

  @Test
  void theWayForksAndGoesRoundALoopOnce() {
    assertThat(
            rows(
                "x86_64",
                "",
                "%0:gr64 = COPY $rdi",
                "bb.1:",
                "%1:gr64 = COPY %0",
                "%0 = COPY %1",
                "JMP_1 %bb.1, implicit %1"))
        .containsExactly(
            "%1, a copy of %0",
            "- %0, a copy of $rdi",
            "  the caller, in $rdi",
            "- %0, a copy of %1",
            "  %1, as above");
  }

  @Test
  void nothingIsSaidOfWhatHasNoOneSource() {
    assertThat(rows("x86_64", "", "$rax = LEA64r $rip")).isEmpty();
    assertThat(rows("aarch64", "", "$x0 = COPY $xzr")).isEmpty();
    assertThat(rows("x86_64", "", "$rax = COPY $rdi", "$rax = = ", "RET 0, $rax")).isEmpty();
    assertThat(rows("x86_64", "", "%0:gr32 = COPY $edi", "%0.sub_8bit = COPY $sil", "RET 0, %0"))
        .isEmpty();
  }

  @Test
  void aFilledDelaySlotIsNotGuessedAt() {
    assertThat(
            rows(
                "mips",
                "",
                "$v0 = ADDiu $zero, 1",
                "JR $ra, implicit $v0 {",
                "$v0 = ADDiu $zero, 2",
                "}",
                "$a0 = COPY $v0"))
        .isEmpty();
    assertThat(
            rows(
                "mips",
                "",
                "$v0 = ADDiu $zero, 1",
                "JR $ra, implicit $v0 {",
                "NOP",
                "}",
                "$a0 = COPY $v0"))
        .containsExactly("$v0 = ADDiu $zero, 1");
  }

  @Test
  void aLostValueIsToldAsSuch() {
    assertThat(rows("x86_64", "", "$rcx = COPY $rdi", "CALL64pcrel32 &g, csr_64", "RET 0, $rcx"))
        .containsExactly("CALL64pcrel32, which does not preserve $rcx");
    assertThat(rows("x86_64", "tracksRegLiveness: true\n", "RET 0, $rcx"))
        .containsExactly("the start of bb.0, which does not list $rcx");
  }
}
