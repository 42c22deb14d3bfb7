package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import org.junit.jupiter.api.Test;

/** In each body, {@code ‸} is the cursor and {@code ¤} marks what is expected. */
class RegisterValueTest {
  private static String file(String triple, String body) {
    return "# RUN: llc -mtriple=%s -run-pass=none -o - %%s\nname: f\nbody: |\n%s"
        .formatted(triple, body.indent(2));
  }

  private static void assertFinds(
      String triple, String body, BiFunction<Occurrences, Integer, Stream<Span>> search) {
    for (String text : List.of(file(triple, body), file(triple, body).replace("\n", "\r\n"))) {
      Marked marked = Marked.of(text.replace("¤", ""));
      List<Edit> marks =
          search
              .apply(marked.occurrences(), marked.cursor())
              .map(it -> Edit.insert(it.start(), "¤", ""))
              .toList();
      assertThat(Edit.apply(marked.text(), marks)).isEqualTo(text.replace("‸", ""));
    }
  }

  private static void assertDefinitions(String triple, String body) {
    assertFinds(triple, body, (all, cursor) -> new Definitions(all).at(cursor).stream());
  }

  private static void assertHighlights(String triple, String body) {
    assertFinds(
        triple,
        body,
        (all, cursor) ->
            RegisterValue.at(all, cursor).orElseThrow().places().stream()
                .map(RegisterValue.Place::span));
  }

  @Test
  void definitionsAreFoundOnEveryPathAndRoundALoop() {
    assertDefinitions(
        "x86_64",
        """
        bb.0:
          liveins: ¤$rdi, $eflags
          JCC_1 %bb.2, 4, implicit $eflags
        bb.1:
          $rdi = MOV64ri 1
          ¤$edi = MOV32ri 2, implicit-def $rdi
        bb.2:
          liveins: $rdi
          ¤$rdi = DEC64r $r‸di, implicit-def $eflags
          JCC_1 %bb.2, 5, implicit $eflags
        bb.3:
          $rdi = MOV64ri 3
        """);
  }

  @Test
  void theCallerCountsOnlyIfItsValueArrives() {
    assertDefinitions(
        "x86_64",
        """
        bb.0:
          liveins: $r12
          ¤$r12 = INC64r $r12, implicit-def $eflags
        bb.1:
          liveins: $r‸12
          RET 0, $r12
        """);
  }

  @Test
  void eachPartHasItsOwnDefinition() {
    assertDefinitions(
        "x86_64",
        """
        bb.0:
          $eax = MOV32ri 0
          ¤$eax = MOV32ri 1
          $al = MOV8ri 2
          ¤$al = MOV8ri 3
          $ecx = COPY $e‸ax
        """);
    assertDefinitions(
        "x86_64",
        """
        bb.0:
          ¤$eax = MOV32ri 1
          $al = MOV8ri 2
          $cl = COPY $a‸h
        """);
    assertDefinitions(
        "aarch64",
        """
        bb.0:
          $x0 = MOVi64imm 1
          ¤$w0 = MOVi32imm 2
          $x1 = COPY $x‸0
        """);
  }

  @Test
  void aLaneMaskSelectsPartsOfATuple() {
    assertDefinitions(
        "amdgcn -mcpu=gfx900",
        """
        bb.0:
          $vgpr0 = V_MOV_B32_e32 0, implicit $exec
          ¤$vgpr1 = V_MOV_B32_e32 1, implicit $exec
        bb.1:
          liveins: $vg‸pr0_vgpr1:0x000000000000000C
          S_ENDPGM 0, implicit $vgpr1
        """);
  }

  @Test
  void aCallEndsWhatItDoesNotPreserve() {
    String body =
        """
        bb.0:
          %s$rcx = MOV64ri 1
          %s$rbx = MOV64ri 2
          CALL64pcrel32 &g, %scsr_64, implicit $rsp
          $rax = COPY %s
        """;
    assertDefinitions("x86_64", body.formatted("", "", "¤", "$r‸cx"));
    assertDefinitions("x86_64", body.formatted("", "¤", "", "$r‸bx"));
    assertDefinitions(
        "x86_64", body.formatted("¤", "", "", "$r‸cx").replace("csr_64", "CustomRegMask($rcx)"));
    assertDefinitions(
        "aarch64",
        """
        bb.0:
          ¤$q8 = COPY $q0
          BL &g, ¤csr_aarch64_aapcs, implicit-def $lr, implicit $sp
          $q0 = COPY $q‸8
        """);
  }

  @Test
  void aLandingPadSeesTheStateAtTheCallAndWhatTheUnwinderSets() {
    String body =
        """
        bb.0:
          successors: %%bb.1, %%bb.2
          %s$rbx = MOV64ri 1
          CALL64pcrel32 &g, csr_64, implicit $rsp, implicit-def $rax
          $rbx = COPY $rax
        bb.1:
          RET 0
        bb.2 (landing-pad):
          liveins: %s$rax, $rbx
          $rcx = COPY %s
        """;
    assertDefinitions("x86_64", body.formatted("¤", "", "$r‸bx"));
    assertDefinitions("x86_64", body.formatted("", "¤", "$r‸ax"));
  }

  @Test
  void aPredicatedWriteLetsTheOldValueThroughIfThereIsOne() {
    assertDefinitions(
        "armv7",
        """
        bb.0:
          liveins: $r0, $cpsr
          $r1 = MOVr killed $r0, 14, $noreg, $noreg
          ¤$r0 = MOVi 1, 0, $cpsr, $noreg
          ¤$r0 = MOVi 2, 1, $cpsr, $noreg, implicit killed $r0
          BX_RET 14, $noreg, implicit $r‸0
        """);
    assertDefinitions(
        "armv7",
        """
        bb.0:
          liveins: ¤$r0, $cpsr
          ¤$r0 = MOVi 1, 0, $cpsr, $noreg
          BX_RET 14, $noreg, implicit $r‸0
        """);
  }

  @Test
  void aBundleReadsBeforeItWritesUnlessAReadIsInternal() {
    String body =
        """
        bb.0:
          %s$eax = MOV32ri 0
          BUNDLE implicit-def $eax, implicit-def $ecx, implicit-def $edx, implicit $eax {
            %s$eax = MOV32ri 1
            $ecx = COPY %s
            $edx = COPY internal %s
          }
          RET 0, %s
        """;
    assertDefinitions("x86_64", body.formatted("¤", "", "$e‸ax", "$eax", "$eax"));
    assertDefinitions("x86_64", body.formatted("", "¤", "$eax", "$e‸ax", "$eax"));
    assertDefinitions("x86_64", body.formatted("", "¤", "$eax", "$eax", "$e‸ax"));
  }

  @Test
  void anUndefReadAndAnUnlistedArgumentLeadNowhere() {
    assertDefinitions("x86_64", "bb.0:\n  $eax = MOV32ri 0\n  $ecx = COPY undef $e‸ax\n");
    assertDefinitions("x86_64", "bb.0:\n  NOOP\nbb.1:\n  liveins: $eax\n  $ecx = COPY $e‸ax\n");
  }

  @Test
  void whileALineIsBrokenTheSearchStaysInItsBlock() {
    assertDefinitions(
        "x86_64",
        """
        bb.0:
          $eax = MOV32ri 0
          $eax = = MOV
        bb.1:
          liveins: ¤$eax
          RET 0, $e‸ax
        """);
  }

  @Test
  void highlightsAreThoseOfOneValue() {
    assertHighlights(
        "x86_64",
        """
        bb.0:
          liveins: $rdx
          $rcx = COPY $rdx
          ¤$rdx = MOV64ri 1
          DBG_VALUE ¤$rdx, $noreg
        bb.1:
          liveins: ¤$rdx
          $al = COPY ¤$dl
          $esi = COPY undef $edx
          $rdx = INC64r ¤$r‸dx, implicit-def $eflags
          RET 0, $rdx
        """);
  }
}
