package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.passes.scope.Settings;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real LLVM's messages, on their lines and operands. */
class VerifierTest {
  private static final String MIR =
      """
      # RUN: llc -mtriple=x86_64 -run-pass=none %s
      ---
      name: f
      tracksRegLiveness: true
      body: |
        bb.4:
          %7:gr32 = MOV32ri 1
        bb.2:
          %5:gr32 = ADD32rr %7, %7, implicit-def $eflags
          %3:gr32 = ADD32rr %7, 9, implicit-def $eflags
          RET 0
      ...
      """;

  @Test
  void aWarningAboutAMiscompileOutlastsAcceptance() throws IOException {
    SourceText source = new SourceText(MIR.replace("%7, 9,", "%7, %7,"));
    Diagnostic miscompile =
        Diagnostic.warning(Span.at(1), Code.FOLD_LLVM_MISCOMPILE, "LLVM 22 miscompiles this");
    Diagnostic name = Diagnostic.warning(Span.at(1), Code.IR_METADATA, "LLVM 22 has no field 'x'");
    assertThat(verdict(source.content()).merge(source, List.of(miscompile, name)))
        .containsExactly(miscompile);
  }

  private static Analysis analysis(String text) {
    return new Analysis(ParsedFile.parse(text, Language.of("", text)), Settings.DEFAULT);
  }

  private static Verdict verdict(String text) throws IOException {
    return new Verifier(Toolchain.in(Tools.llvm()), Workers.INLINE).verify(analysis(text));
  }

  private static List<Diagnostic> ours(String text) {
    return analysis(text)
        .check(
            Report.NONE,
            Workers.INLINE,
            failure -> {
              throw failure;
            })
        .diagnostics();
  }

  private static List<String> show(Verdict verdict, String text, List<Diagnostic> ours) {
    SourceText source = new SourceText(text);
    return verdict.merge(source, ours).stream()
        .map(
            it ->
                (source.lineOf(it.span().start()) + 1)
                    + " "
                    + source.slice(it.span())
                    + " "
                    + it.severity().label()
                    + " "
                    + it.code())
        .toList();
  }

  private static List<String> alone(String text) throws IOException {
    return show(verdict(text), text, List.of());
  }

  @Test
  void aMachineMessageLandsOnItsOperandThoughAllIsRenumbered() throws IOException {
    assertThat(alone(MIR)).containsExactly("10 9 error llvm.verify");
    assertThat(alone("\uFEFF" + MIR.replace("\n", "\r\n")))
        .containsExactly("10 9 error llvm.verify");
  }

  @Test
  void parsersNameTheirPlaces() throws IOException {
    assertThat(alone(MIR.replace("MOV32ri", "MOVE"))).containsExactly("7 MOVE error llvm.parse");
    assertThat(alone(MIR.replace("name: f", "name: f\nshape: 1")))
        .containsExactly("4 shape error llvm.parse");
    assertThat(
            alone("; RUN: split-file %s %t\n;--- a.ll\n;--- b.ll\n@\"é😀\" = global ptr @gone\n"))
        .containsExactly("4 @gone error llvm.parse");
  }

  @Test
  void irMessagesFindTheirInstructionOrFunction() throws IOException {
    String text =
        """
        define void @good() {
          %a = add i32 2, 1
          ret void
        }
        define void @f() {
          %a = add i32 %b, 1
          %b = add i32 1, 1
          ret void
        }
        declare void @g(ptr byval(i8) sret(i8))
        """;
    assertThat(alone(text)).containsExactly("6 add error llvm.verify", "10 @g error llvm.verify");
  }

  @Test
  void aMessageAboutMetadataFindsItsNode() throws IOException {
    String text =
        "!all = !{!7, !3}\n!3 = !DISubrange(count: 2)\n!7 = !DISubrange(count: 2, upperBound: 5)\n";
    assertThat(alone(text)).containsExactly("3 !7 error llvm.verify");
  }

  @Test
  void whatWeFoundIsNotDoubled() throws IOException {
    assertThat(show(verdict(MIR), MIR, ours(MIR)))
        .singleElement()
        .asString()
        .startsWith("10 9 error mir.");
    String unknown = MIR.replace("MOV32ri", "MOVE").replace(", 9,", ", %7,");
    assertThat(show(verdict(unknown), unknown, ours(unknown)))
        .containsExactly("7 MOVE error mir.unknown-opcode");
  }

  @Test
  void aMessageMovesWithItsLineAndGoesWhenThatIsEdited() throws IOException {
    Verdict verdict = verdict(MIR);
    assertThat(show(verdict, "\n" + MIR, List.of())).containsExactly("11 9 error llvm.verify");
    assertThat(show(verdict, MIR.replace(", 9,", ", %7,"), List.of())).isEmpty();
  }

  @Test
  void aNameThatTheUsersLlvmAcceptsIsNoLongerDoubted(@TempDir Path folder) throws IOException {
    String text = MIR.replace("MOV32ri", "MOVE").replace(", 9,", ", %7,");
    assertThat(ours(text))
        .extracting(it -> it.code().toString())
        .containsExactly("mir.unknown-opcode");
    Verdict verdict = accepting(folder, text).knowing(ours(text));
    assertThat(show(verdict, text, ours(text))).isEmpty();
    String edited = text.replace("    RET 0", "    MOVE\n    LEAP\n    RET 0");
    assertThat(show(verdict, edited, ours(edited)))
        .containsExactly("12 LEAP warning mir.unknown-opcode");
  }

  /** With the first opcode mended, one more name is among those that get a suggestion. */
  @Test
  void anAcceptedOpcodeStaysAcceptedWhenItsWarningGainsASuggestion(@TempDir Path folder)
      throws IOException {
    String edited =
        "# RUN: llc -mtriple=x86_64\nname: f\nbody: |\n  bb.0:\n    NOOP\n"
            + IntStream.range(0, 150)
                .mapToObj(n -> "    $eax = MOV32ri" + Integer.toString(360 + n, 36) + " 1\n")
                .collect(Collectors.joining());
    String saved = edited.replace("NOOP", "NOOOP");
    List<String> known = ours(saved).stream().map(Diagnostic::message).toList();
    assertThat(ours(edited)).anyMatch(it -> !known.contains(it.message()));
    Verdict verdict = accepting(folder, saved).knowing(ours(saved));
    assertThat(show(verdict, edited, ours(edited))).isEmpty();
  }

  /** The verdict of a fork that takes anything. */
  private static Verdict accepting(Path folder, String text) throws IOException {
    Tools.mock(Tools.mock(folder, "llc", "true"), "llvm-as", "true");
    return new Verifier(Toolchain.in(folder), Workers.INLINE).verify(analysis(text));
  }

  @Test
  void acceptedErrorsStayAwayAndNewOnesShow(@TempDir Path folder) throws IOException {
    String text =
        """
        @g = global i8 0
        define void @f() {
          %a = add i32 1 with 2
          %b = add i32 1, 1.5
          store i8 0, ptr @g
          ret void
        }
        """;
    assertThat(ours(text)).filteredOn(Diagnostic::isError).hasSize(2);
    Verdict verdict = accepting(folder, text).knowing(ours(text));
    assertThat(show(verdict, text, ours(text))).isEmpty();

    String around = "; above\n" + text.replace("  %b", "  ; between\n  %b") + "; below\n";
    assertThat(show(verdict, around, ours(around))).isEmpty();
    String again = around.replace("  ret", "  %c = add i32 1, 1.5\n  ret");
    assertThat(show(verdict, again, ours(again)))
        .singleElement()
        .asString()
        .startsWith("8 1.5 error");
    String elsewhere = text.replace("@g = global i8 0", "");
    assertThat(show(verdict, elsewhere, ours(elsewhere)))
        .containsExactly("5 @g error ir.undefined");
  }

  @Test
  void onlyThePartThatIsAcceptedIsCleared(@TempDir Path folder) throws IOException {
    String text =
        "; RUN: split-file %s %t\n;--- a.ll\n@a = global ptr @x\n;--- b.ll\n@b = global ptr @y\n";
    Tools.mock(folder, "llvm-as", "grep -q @a || { echo '<stdin>:1:17: error: no' >&2; exit 1; }");
    Verdict verdict = new Verifier(Toolchain.in(folder), Workers.INLINE).verify(analysis(text));
    assertThat(show(verdict, text, ours(text))).containsExactly("5 @y error ir.undefined");
  }

  @Test
  void aFaultyStatepointThatTheVerifierLetsThroughStaysAWarning(@TempDir Path folder)
      throws IOException {
    String text = Repository.example("statepoint.mir");
    Verdict verdict = accepting(folder, text).knowing(ours(text));
    assertThat(show(verdict, text, ours(text)))
        .containsExactly("15 1 warning statepoint.constant-tag");
    assertThat(show(verdict, "\n" + text, ours("\n" + text)))
        .containsExactly("16 1 warning statepoint.constant-tag");
  }

  @Test
  void llvmSettlesADoubtOnTheLineThatItRejects() throws IOException {
    Diagnostic there = doubtAbout("9");
    Diagnostic elsewhere = doubtAbout("MOV32ri");
    assertThat(show(verdict(MIR), MIR, List.of(elsewhere, there)))
        .containsExactly("7 MOV32ri warning mir.operand-kind", "10 9 error mir.operand-kind");
    String valid = MIR.replace(", 9,", ", %7,");
    assertThat(show(verdict(valid), valid, List.of(elsewhere))).isEmpty();
  }

  private static Diagnostic doubtAbout(String word) {
    int start = MIR.indexOf(word);
    return Diagnostic.doubt(new Span(start, start + word.length()), Code.MIR_OPERAND_KIND, "odd");
  }
}
