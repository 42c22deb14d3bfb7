package mirls.grammar.dump;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.grammar.dump.Section.Kind;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DumpTest {
  private static final String LISTING =
      """
      # Machine code for function f: NoPHIs, TracksLiveness

      0B\tbb.0.entry:
      \t  liveins: $edi
      16B\t  $eax = COPY $edi
      32B\t  RET 0, $eax

      # End machine code for function f.
      """;
  private static final String FUNCTION = "define void @f() {\n  ret void\n}\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '# *** IR Dump After Greedy Register Allocator (greedy) ***:' | AFTER | greedy | ''
          *** IR Dump Before Expand Atomic (atomic-expand) *** (function: f) | BEFORE | atomic-expand | f
          *** IR Dump After Rely on Luck (luck) *** | AFTER | luck | ''
          *** IR Dump After Rely on Luck (luck) on f *** | CHANGED | luck | f
          *** IR Dump After Local TLS Clean-up on f omitted because no change *** | UNCHANGED | Local TLS Clean-up | f
          ; *** IR Dump After InlinerPass on (f, g) *** | AFTER | InlinerPass | (f, g)
          ; *** IR Dump Before 12-SROAPass on f *** | BEFORE | SROAPass | f
          ; *** IR Dump After LICMPass on loop %x in function f (invalidated) *** | UNTOLD | LICMPass | loop %x in function f
          *** IR Pass PassManager<Function> on f ignored *** | UNTOLD | PassManager<Function> | f
          *** IR Dump At Start *** | START | start | [module]
          """)
  void bannersAreRead(String line, Banner.Moment moment, String pass, String subject) {
    assertThat(Banner.read(Span.at(0), line))
        .hasValueSatisfying(
            it ->
                assertThat(List.of(it.moment(), it.pass(), it.subject()))
                    .containsExactly(moment, pass, subject));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-01-02T03:04:05.1234567Z %s\n",
        "[2026-01-02T03:04:05.123Z] %s\n",
        "12:34:56  %s\n",
        "2026-01-02T03:04:05.123456Z 01E %s\r\n",
        "\u001B_bk;t=1700000000000\u0007%s\n",
        "\u001B[0;31m%s\u001B[0m\r\n",
        "# | %s\n",
        "%s\r",
        "\u00A0\u00A0%s\n",
        "    %s\n"
      })
  void aMarginChangesNoLine(String format) {
    String log =
        "; *** IR Dump After A on f ***\n"
            + FUNCTION
            + "# *** IR Dump After B (b) ***:\n"
            + LISTING;
    String decorated = String.join("", log.lines().map(format::formatted).toList());

    assertThat(lines(decorated)).isEqualTo(lines(log)).contains("  $eax = COPY $edi", "  ret void");
  }

  @Test
  void chatterBelongsToNoSection() {
    String log =
        "$ opt -debug\n; *** IR Dump After A on f ***\n"
            + FUNCTION
            + "Visiting:   %x = add i32 1, 2\n"
            + FUNCTION.replace("@f", "@g")
            + "# *** IR Dump After B (b) ***:\n"
            + LISTING
            + "  spilling\n";

    assertThat(sections(log))
        .map(it -> new SourceText(log).slice(it.code()))
        .containsExactly(FUNCTION, LISTING);
  }

  @Test
  void aDiffHasBothSides() {
    Copy copy =
        sections("*** IR Dump After A on f ***\n entry:\n-  ret i32 1\n+  ret i32 2\n")
            .get(0)
            .copies()
            .get(0);

    assertThat(copy.earlierLines()).map(CodeLine::text).containsExactly("entry:", "  ret i32 1");
    assertThat(copy.lines()).map(CodeLine::text).containsExactly("entry:", "  ret i32 2");
  }

  @Test
  void aListingMayLackEitherEndOrBoth() {
    String middle = "; predecessors: %bb.0\n  $eax = COPY $edi\n";
    for (String log :
        List.of(
            LISTING.substring(LISTING.indexOf("16B")),
            LISTING.substring(0, LISTING.indexOf("32B")),
            middle)) {
      assertThat(sections(log))
          .singleElement()
          .matches(it -> it.kind() == Kind.LISTING && it.isCut());
      assertThat(lines(log)).contains("  $eax = COPY $edi");
    }
  }

  @Test
  void aReportHasItsFields() {
    VerifierReport report =
        sections(
                """
                *** Bad machine code: Illegal virtual register for instruction ***
                - function:    f
                - basic block: %bb.12 loop (0x1000) [0B;48B)
                - instruction: 16B\t%1:gr32 = MOV32rr %0:gr64
                - operand 1:   %0:gr64
                Expected a GR32 register, but got a GR64 register
                LLVM ERROR: Found 1 machine code errors.
                """)
            .get(0)
            .report();

    assertThat(report.text())
        .isEqualTo(
            "Illegal virtual register for instruction: Expected a GR32 register, but got a GR64 register");
    assertThat(
            List.of(
                report.function(),
                report.block(),
                report.operand(),
                report.instruction().slot(),
                report.instruction().text()))
        .containsExactly("f", 12, 1, 16, "%1:gr32 = MOV32rr %0:gr64");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "; CHECK: *** IR Dump After A ***\n# CHECK: *** Bad machine code: x ***\n",
        "; RUN: opt %s\n; *** IR Dump After A on f ***\n" + FUNCTION,
        "# Machine code for function f: IsSSA\nname: f\nbody: |\n  bb.0:\n# End machine code for function f.\n",
        "name: f\nbody: |\n  bb.0:\n  ; predecessors: %bb.0\n"
      })
  void aFileThatQuotesADumpIsNone(String text) {
    assertThat(Dump.of(new SourceText(text))).isEmpty();
  }

  private static List<Section> sections(String log) {
    return Dump.of(new SourceText(log)).orElseThrow().sections();
  }

  private static List<String> lines(String log) {
    return sections(log).stream()
        .flatMap(it -> it.copies().stream())
        .flatMap(it -> it.lines().stream())
        .map(CodeLine::text)
        .toList();
  }
}
