package mirls.passes.liveness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.text.Workers;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Compiled;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LivenessTest {
  private static Compiled function(String triple, String yaml, String body) {
    return new Compiled(
        new TargetSpec(triple, triple.equals("amdgcn") ? "gfx900" : "", ""),
        "name: f\ntracksRegLiveness: true\n" + yaml + "body: |\n" + body.indent(2));
  }

  /** The text marks what goes as {@code «-...»}, and what comes as {@code «+...»}. */
  private static void assertEdits(String title, Compiled marked) {
    String before = marked.text().replaceAll("(?s)«\\+.*?»", "").replaceAll("«-|»", "");
    String after = marked.text().replaceAll("(?s)«-.*?»", "").replaceAll("«\\+|»", "");

    assertThat(Recomputed.of(marked.with(before), title).text()).isEqualTo(after);
    assertThat(Recomputed.of(marked.with(before.replace("\n", "\r\n")), title).text())
        .isEqualTo(after.replace("\n", "\r\n"));
    Llvm.Result verdict = marked.with(after).verify();
    assertThat(verdict.accepted()).as(verdict.errors()).isTrue();
  }

  private static void assertRecomputes(String triple, String yaml, String body) {
    assertEdits(Liveness.RECOMPUTE, function(triple, yaml, body));
  }

  @Test
  void onlyWhatIsWrongChanges() {
    assertRecomputes(
        "x86_64",
        "",
        """
        bb.0:
          liveins: «-$ecx, »$rsi,\t$edx«-, $xmm0»«+, $edi» ; größer
          ; CHECK: killed $edi
          $eax = COPY «-killed »renamable $edi
          $ecx = COPY «+killed »renamable $edi
        bb.1:
          successors: %bb.2 ; next«+
          liveins: $eax, $ecx, $edx, $esi»
          $eax = ADD32rr «+killed »$eax, «+killed »$ecx, implicit-def $eflags
        bb.2:«+
          liveins: $eax, $edx, $esi»
        bb.3:
          «+liveins: $eax, $edx, $esi
          »TEST32rr $edx, killed $edx, implicit-def $eflags
          TEST32rr «+killed »$esi, $esi, implicit-def $eflags
          RET 0, «+killed »$eax
        bb.4:«-
          liveins: $eax»
          RET 0
        """);
  }

  @Test
  void theSmallerActionAddsNoFlagAndRemovesNoLiveIn() {
    assertEdits(
        Liveness.MEND,
        function(
            "x86_64",
            "",
            """
            bb.0:
              liveins: $ecx«+, $edi»
              $eax = COPY «-killed »$edi
              $edx = COPY $edi
            """));
  }

  @Test
  void aPartThatIsStillNeededKeepsTheWholeAlive() {
    assertRecomputes(
        "amdgcn",
        "",
        """
        bb.0:
          liveins: $vgpr0_vgpr1:0x0000000000000003«+, $vgpr1»
          S_NOP 0, implicit «-killed »$vgpr0_vgpr1, implicit $exec
          $vgpr4 = V_MOV_B32_e32 «+killed »$vgpr0, implicit $exec
        bb.1:
          «+liveins: $vgpr1, $vgpr4
          »S_ENDPGM 0, implicit «+killed »$vgpr1, implicit «+killed »$vgpr4_vgpr5
        """);
  }

  @Test
  void savedRegistersAreLiveUpToTheReturn() {
    assertRecomputes(
        "x86_64",
        "fixedStack:\n  - { id: 0, type: spill-slot, offset: -16, size: 8, callee-saved-register: $r14 }\n",
        """
        bb.0:
          «+liveins: $r14
          »PUSH64r «+killed »renamable $r14, implicit-def $rsp, implicit $rsp
          $r14 = POP64r implicit-def $rsp, implicit $rsp
          $rax = COPY «-killed »$r14
        bb.1:
          «+liveins: $r14
          »RET64
        """);
  }

  @Test
  void aLinkRegisterThatIsPoppedIntoTheProgramCounterIsNotLive() {
    assertRecomputes(
        "armv7",
        "stack:\n  - { id: 0, type: spill-slot, size: 4, callee-saved-register: $lr }\n",
        """
        bb.0:
          liveins: $r4, $lr
          $sp = frame-setup STMDB_UPD $sp, 14, $noreg, «+killed »$r4, killed $lr
        bb.1:
          $sp = LDMIA_RET $sp, 14, $noreg, def $r4, def $pc
        """);
  }

  @Test
  void whatTheCallerAndTheUnwinderHandOverStays() {
    assertRecomputes(
        "x86_64",
        "liveins:\n  - { reg: $rsi }\n",
        """
        bb.0:
          successors: %bb.1, %bb.2
          liveins: $rsi«-, $rcx»
          CALL64pcrel32 &g, csr_64, implicit $rsp, implicit $ssp
        bb.1:
          RET 0
        bb.2 (landing-pad):
          liveins: $rdx«+, $rax»
          RET 0, «+killed »$rax
        """);
  }

  @Test
  void aVirtualRegisterLivesRoundALoopAndIntoAPhi() {
    assertRecomputes(
        "x86_64",
        "",
        """
        bb.0:
          %0:gr32 = MOV32ri 1
          %1:gr32 = COPY «-killed »%0
        bb.1:
          %2:gr32 = PHI %0, %bb.0, %3, %bb.1
          %3:gr32 = ADD32rr «+killed »%2, «-killed »%1, implicit-def $eflags
          JCC_1 %bb.1, 4, implicit «+killed »$eflags
        bb.2:
          RET 0, «+killed »%3
        """);
  }

  @Test
  void inABundleOnlyTheLastReaderKills() {
    assertRecomputes(
        "x86_64",
        "",
        """
        bb.0:
          liveins: $edi
          BUNDLE implicit-def $eax, implicit-def $ecx, implicit «+killed »$edi {
            $eax = MOV32rr $edi
            $ecx = MOV32rr «+killed »$edi
          }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$ecx = = COPY",
        "$ecx = COPY $ezx",
        "$ecx = NOSUCH $edx",
        "$ecx = ADD32rr $ecx, $edx",
        "CALL64pcrel32 &g, csr_nosuch",
        "JMP_1 %bb.7",
        "JMP64r $rcx\nbb.1:",
        "bb.1:\n  successors: %bb.2\n  JCC_1 %bb.0, 4, implicit undef $eflags\nbb.2:",
        "bb.1:\n  successors: %bb.1\n  JCC_1 %bb.1, 4, implicit undef $eflags\nbb.2:",
        "bb.1 (landing-pad):",
        "%0:gr32 = COPY $eax\nbb.1:\n  %1:gr32 = PHI %0, %bb.0\n  $ecx = COPY $eax"
      })
  void nothingIsOfferedWhereItCouldBeWrong(String line) {
    String start = "bb.0:\n  $eax = COPY $edi\n";
    Compiled sound = function("x86_64", "", start);
    Compiled doubtful = function("x86_64", "", start + (line.startsWith("bb") ? "" : "  ") + line);

    assertThat(Recomputed.of(sound)).isNotEqualTo(sound);
    assertThat(Recomputed.of(doubtful)).isEqualTo(doubtful);
  }

  @Test
  void onAnOperandItIsOfferedOnlyIfSomethingIsWrong() {
    String right = function("x86_64", "", "bb.0:\n  liveins: $edi\n  $eax = COPY $edi\n").text();
    String wrong = right.replace("liveins: $edi", "liveins: $esi");

    assertThat(titles(right, "bb.0")).containsExactly(Liveness.RECOMPUTE);
    assertThat(titles(right, "$eax")).isEmpty();
    assertThat(titles(wrong, "$eax")).containsExactly(Liveness.RECOMPUTE, Liveness.MEND);
    assertThat(titles(wrong.replace("true", "false"), "bb.0")).isEmpty();
  }

  private static List<String> titles(String text, String place) {
    return new Compiled(new TargetSpec("x86_64", "", ""), text)
        .analysis().assistsAt(text.indexOf(place), Workers.INLINE).stream()
            .map(it -> it.fix().title())
            .toList();
  }
}
