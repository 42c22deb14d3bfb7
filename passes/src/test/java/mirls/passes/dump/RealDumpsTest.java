package mirls.passes.dump;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.ListingLines;
import mirls.grammar.dump.Section;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Workers;
import mirls.passes.roles.Explanation;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Everything;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What LLVM really prints, in each way that it can. */
class RealDumpsTest {
  private static String printedBy(String command) throws IOException {
    String source = Files.readString(Path.of("../examples/sum.ll"));
    Llvm.Result result = Llvm.run(source, (command + " -o out").split(" ", -1));
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return result.errors();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "llc-22 -print-after-all",
        "llc-22 -print-before-all -O0",
        "llc-22 -print-after=greedy",
        "llc-22 -print-after-all -print-module-scope -mtriple=aarch64 -global-isel",
        "llc-22 -print-changed -mtriple=riscv64",
        "llc-22 -print-changed=quiet -mtriple=thumbv7",
        "llc-22 -print-changed=diff -mtriple=powerpc64le",
        "llc-22 -print-changed=cdiff -mtriple=hexagon",
        "opt-22 -passes=debugify,default<O2> -print-after-all",
        "opt-22 -O2 -print-before-all -print-module-scope",
        "opt-22 -O2 -print-changed",
        "opt-22 -O2 -print-changed=cdiff"
      })
  void aValidDumpHasNoFindingAndEachInstructionIsKnown(String command) throws IOException {
    String log = printedBy(command);
    String stamped =
        log.lines()
            .map(line -> "2026-01-02T03:04:05.678Z " + line + "\r\n")
            .collect(Collectors.joining());

    for (String text : List.of(log, stamped)) {
      Checked checked = Checked.of(text, Language.IR);
      List<Section> sections = checked.analysis().file().dump().orElseThrow().dump().sections();
      assertThat(checked.diagnostics()).isEmpty();
      assertThat(sections).anyMatch(it -> !it.copies().isEmpty());
      for (Section section : sections) {
        if (section.kind() == Section.Kind.LISTING) {
          assertThat(checked.analysis().explainWithin(section.code(), Workers.INLINE))
              .hasSize((int) instructionsOf(section).count())
              .allMatch(Explanation::isKnown);
        }
      }
    }
  }

  private static Stream<String> instructionsOf(Section listing) {
    return listing.copies().get(0).lines().stream()
        .map(CodeLine::text)
        .dropWhile(line -> !ListingLines.isLabel(line))
        .filter(ListingLines::isInstruction);
  }

  @Test
  void theVerifiersReportIsPlacedBelowLiveIntervals() {
    String function =
        """
        name: f
        tracksRegLiveness: true
        body: |
          bb.0:
            %0:gr8 = SETCCr 5, implicit $eflags
            RET 0, %0
        """;
    String log =
        Llvm.run(function, "llc-22", "-mtriple=x86_64", "-x=mir", "-run-pass=none", "-o", "-")
            .errors();
    String withIntervals =
        log.replace(
            "# Machine code for",
            "# After Some Pass\n********** INTERVALS **********\n%0 [16r,32r:0)\n********** MACHINEINSTRS **********\n# Machine code for");
    Checked checked = Checked.of(withIntervals, Language.IR);

    assertThat(checked.diagnostics())
        .singleElement()
        .matches(it -> it.code() == Code.LLVM_VERIFY && it.message().endsWith("(after Some Pass)"))
        .matches(it -> it.span().start() == withIntervals.indexOf("implicit $eflags"));
  }

  @Test
  void aDumpThatIsCutAnywhereHasNoFindingAndADamagedOneBreaksNothing() throws IOException {
    Random random = new Random(1);
    String log =
        printedBy("llc-22 -print-after-all") + printedBy("opt-22 -O1 -print-changed=cdiff");
    for (int round = 0; round < Integer.getInteger("rounds", 150); round++) {
      int start = random.nextInt(log.length());
      String cut =
          log.substring(start, Math.min(log.length(), start + 12_000 + random.nextInt(4000)));
      assertThat(Checked.of(cut, Language.IR).faults())
          .as("from %d, %d long", start, cut.length())
          .isEmpty();

      int hole = random.nextInt(cut.length());
      String damaged =
          cut.substring(0, hole)
              + cut.substring(Math.min(cut.length(), hole + random.nextInt(200)));
      Everything.ask(damaged, Language.IR, random.ints(5, 0, cut.length()).boxed().toList());
    }
  }
}
