package mirls.passes.dump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

class DumpFindingsTest {
  private static final String SOUND = "%0:gr32 = MOV32ri 1\n  %1:gr32 = MOV32rr %0:gr32";
  private static final String FAULTY = "%0:gr64 = MOV64ri 1\n  %1:gr32 = MOV32rr %0:gr64";
  private static final String REPORT =
      """
      *** Bad machine code: Illegal virtual register for instruction ***
      - function:    f
      - basic block: %bb.0  (0x1000)
      - instruction: %1:gr32 = MOV32rr %0:gr64
      - operand 1:   %0:gr64
      LLVM ERROR: Found 1 machine code errors.
      """;

  private static String listing(String body) {
    return "# Machine code for function f: IsSSA, TracksLiveness\n\nbb.0:\n  "
        + body
        + "\n\n# End machine code for function f.\n\n";
  }

  private static String after(String pass, String body) {
    return "# *** IR Dump After Some Pass (" + pass + ") ***:\n" + listing(body);
  }

  /** Each as its line, its text, its severity and its message. */
  private static List<String> findings(String log) {
    Checked checked = Checked.of(log, Language.IR);
    return checked.diagnostics().stream().map(it -> describe(checked, it)).toList();
  }

  private static String describe(Checked checked, Diagnostic found) {
    return "%d «%s» %s %s"
        .formatted(
            checked.source().lineOf(found.span().start()) + 1,
            checked.source().slice(found.span()),
            found.severity().label(),
            found.message());
  }

  @Test
  void onlySpirvMayLoseADefinitionOnItsWayOut() {
    assertThat(findings(after("a", "%1:type = OpTypeVoid\n  OpName %3:id(s64), 102\n  OpReturn")))
        .isEmpty();
    assertThat(findings(after("a", "%1:gr32 = MOV32rr %3:gr32")))
        .singleElement()
        .asString()
        .contains("never defined");
  }

  @Test
  void aFindingNamesItsPassAndIsNotRepeated() {
    String renumbered = FAULTY.replace("%0", "%7");

    assertThat(
            findings(
                after("a", SOUND)
                    + after("b", FAULTY)
                    + after("c", FAULTY)
                    + after("d", renumbered)))
        .singleElement()
        .asString()
        .startsWith("15 «%0:gr64» error ")
        .endsWith("(first seen after b)");
  }

  @Test
  void aFindingThatComesBackIsToldAgain() {
    assertThat(findings(after("a", FAULTY) + after("b", SOUND) + after("c", FAULTY)))
        .hasSize(2)
        .last()
        .asString()
        .endsWith("after c)");
  }

  @Test
  void beforeAPassTheOneAboveIsNamed() {
    assertThat(
            findings(
                (after("a", SOUND) + after("b", SOUND) + after("c", FAULTY))
                    .replace("After", "Before")))
        .singleElement()
        .asString()
        .endsWith("(first seen after b, before c)");
  }

  @Test
  void statepointsAreChecked() {
    String statepoint =
        "STATEPOINT 0, 0, 0, @g, 2, 0, 1, 0, 2, 0, 2, 0, 2, 0, 2, 0, <regmask $bh and 3 more...>, implicit-def $rsp";

    assertThat(findings(after("a", statepoint + "\n  RET64")))
        .singleElement()
        .asString()
        .contains("«1» error expected the tag 2");
  }

  @Test
  void aListedMaskClobbers() {
    String mask =
        "<regmask $bh $bl $bp $bph $bpl $bx $ebp $ebx $hbp $hbx $rbp $rbx $r12 $r13 $r14 $r15 $r12b $r13b $r14b $r15b"
            + " $r12bh $r13bh $r14bh $r15bh $r12d $r13d $r14d $r15d $r12w $r13w $r14w $r15w $r12wh and 3 more...>";
    String log =
        after("a", "$ecx = MOV32ri 1\n  CALL64pcrel32 @g, " + mask + "\n  $eax = COPY $ecx");

    assertThat(findings(log)).singleElement().asString().contains("«$ecx» error", "clobbers");
    assertThat(Checked.of(log, Language.IR).hoverAt(log.indexOf("$bl")))
        .contains("csr_64", "36 registers");
  }

  @Test
  void codeThatIsNotFinalizedIsNotVerified() {
    assertThat(
            findings(
                after("x86-isel", FAULTY) + after("other", FAULTY) + after("finalize-isel", SOUND)))
        .isEmpty();
  }

  @Test
  void aListingInTheChatterOfAPassIsNotChecked() {
    assertThat(findings(after("a", SOUND) + "********** REWRITE **********\n" + listing(FAULTY)))
        .isEmpty();
    assertThat(findings(listing(FAULTY))).hasSize(1);
  }

  @Test
  void whatIsCutOffOrLeftOutIsNoFault() {
    String log = after("a", SOUND + "\n  JMP_1 %bb.1\n\nbb.1:\n  RET64");
    for (int end = log.indexOf("bb.0"); end < log.indexOf("bb.1:"); end++) {
      assertThat(findings(log.substring(0, end))).as("up to %d", end).isEmpty();
    }
    assertThat(findings(after("a", "NOOP\n...\n  %1:gr32 = MOV32rr %0:gr32"))).isEmpty();
  }

  @Test
  void signsOfAnotherLlvmMakeWarningsOfErrors() {
    String fault = after("a", FAULTY);

    assertThat(findings("$ llc-19 -print-after-all a.ll\n" + fault))
        .singleElement()
        .asString()
        .contains("warning", "for LLVM 19");
    assertThat(findings(fault.replace("\nbb.0", "Frame Objects:\n  fi#0: dead\n\nbb.0")))
        .singleElement()
        .asString()
        .contains("warning");
    assertThat(findings(fault + after("b", SOUND + "\n  NEW_OPCODE")))
        .hasSize(2)
        .allMatch(it -> it.contains("» warning"));
  }

  @Test
  void aReportIsOnItsOperandAndReplacesOurFinding() {
    assertThat(findings("# After Some Pass\n" + listing(FAULTY) + REPORT))
        .containsExactly(
            "6 «%0:gr64» error Illegal virtual register for instruction (after Some Pass)");
  }

  @Test
  void aReportAloneIsMarkedInItself() {
    assertThat(findings(REPORT))
        .containsExactly("4 «%0:gr64» error Illegal virtual register for instruction");
    assertThat(Checked.of(REPORT, Language.IR).hoverAt(REPORT.indexOf("%0")))
        .contains("expects gr32");
  }

  @Test
  void ofEqualInstructionsTheFaultyOneIsMarked() {
    String read = "$eax = COPY killed $edi";
    String report =
        REPORT.replace("%1:gr32 = MOV32rr %0:gr64", read).replace("%0:gr64", "killed $edi");

    assertThat(findings(listing("$edi = MOV32ri 1\n  " + read + "\n  " + read) + report))
        .singleElement()
        .asString()
        .startsWith("6 «killed $edi»");
  }

  @Test
  void aReportWithoutAnInstructionIsOnItsBlockOrFunction() {
    String ofBlock = REPORT.replaceAll("- (instruction|operand).*\n", "");

    assertThat(findings(listing(SOUND) + ofBlock))
        .singleElement()
        .asString()
        .startsWith("3 «bb.0:»");
    assertThat(findings(listing(SOUND) + ofBlock.replaceAll("- basic.*\n", "")))
        .singleElement()
        .asString()
        .startsWith("1 «f»");
  }

  @Test
  void theTargetComesFromTheWholeLog() {
    String generic = after("a", "%0:_(s32) = G_IMPLICIT_DEF");
    String module =
        "*** IR Dump After A (a) ***\ntarget triple = \"amdgcn-amd-amdhsa\"\ndefine void @f() #0 {\n  ret void\n}\nattributes #0 = { \"target-cpu\"=\"gfx90a\" }\n";

    assertThat(targetOfFirstListing(generic + after("b", "RET_ReallyLR")))
        .isEqualTo(new TargetSpec("aarch64", "", "", true));
    assertThat(
            targetOfFirstListing(
                "$ llc -mtriple=riscv32 -mcpu=rocket-rv32 -print-after-all\n" + generic))
        .isEqualTo(new TargetSpec("riscv32", "rocket-rv32", ""));
    assertThat(
            targetOfFirstListing(
                    generic
                        + "0.\tProgram arguments: clang -cc1 -triple armv7 -mllvm -print-after-all\n")
                .triple())
        .isEqualTo("armv7");
    assertThat(targetOfFirstListing(module + generic))
        .isEqualTo(new TargetSpec("amdgcn-amd-amdhsa", "gfx90a", ""));
  }

  @Test
  void aLogMayHoldTwoTargets() {
    assertThat(
            findings(
                after("a", "S_NOP 0\n  S_ENDPGM 0").replace("function f", "function kernel")
                    + after("a", SOUND + "\n  RET64")))
        .isEmpty();
  }

  private static TargetSpec targetOfFirstListing(String log) {
    Analysis analysis = Checked.of(log, Language.IR).analysis();
    return analysis
        .scopes(Span.at(log.indexOf("bb.0")), Workers.INLINE)
        .findFirst()
        .orElseThrow()
        .environment()
        .targets()
        .get(0);
  }

  @Test
  void aFunctionOfIrHasTheTypesOfTheModuleAbove() {
    String log =
        """
        ; *** IR Dump After A on [module] ***
        target datalayout = "e-i64:32"
        %wide = type { i64 }
        %pair = type { i32, %wide }
        ; *** IR Dump After B on f ***
        define ptr @f(ptr %p) #3 {
          %q = getelementptr %pair, ptr %p, i32 0, i32 1, !dbg !9
          store i32 %q, ptr @elsewhere
          ret ptr %q
        }
        """;

    assertThat(Checked.of(log, Language.IR).hoverAt(log.indexOf("i32 1"))).contains("offset 4");
    assertThat(findings(log))
        .singleElement()
        .asString()
        .startsWith("8 «%q» error")
        .endsWith("after B)");
  }

  @Test
  void findingsAreReusedAfterAnEditAbove() {
    String log = after("a", SOUND) + after("b", FAULTY);
    Report first =
        Checked.of(log, Language.IR)
            .analysis()
            .check(Report.NONE, Workers.INLINE, Checked::rethrow);
    Analysis edited = new Analysis(ParsedFile.parse("note\n" + log, Language.IR), Settings.DEFAULT);

    assertThat(edited.check(first, Workers.INLINE, Checked::rethrow).diagnostics())
        .containsExactly(first.diagnostics().get(0).shift("note\n".length()));
  }

  @Test
  void nothingEditsAListing() {
    Checked checked = Checked.of(after("a", FAULTY), Language.IR);

    assertThat(
            checked
                .analysis()
                .fixes(checked.diagnostics().get(0).span(), Workers.INLINE, Checked::rethrow))
        .isEmpty();
  }
}
