package mirls.server.features.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.dump.Section;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.features.HoverText;
import mirls.server.features.Markup;
import mirls.server.features.navigation.Fold;
import mirls.server.features.navigation.Heading;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
  private static String machine(String pass, String function, String... lines) {
    return "# *** IR Dump After Some Pass (%s) ***:\n# Machine code for function %s: IsSSA\n\nbb.0:\n  %s\n\n# End machine code for function %2$s.\n\n"
        .formatted(pass, function, String.join("\n  ", lines));
  }

  private static String ir(String pass, String... lines) {
    return "; *** IR Dump After %s on f ***\ndefine i32 @f(i32 %%0) {\n  %s\n}\n"
        .formatted(pass, String.join("\n  ", lines));
  }

  private static Analysis analyse(String log) {
    return new Analysis(ParsedFile.parse(log, Language.IR), Settings.DEFAULT);
  }

  private static History history(String log) {
    return History.of(analyse(log)).orElseThrow();
  }

  private static List<String> summaries(String log) {
    return history(log).changes(Workers.INLINE).stream().map(SectionChange::summary).toList();
  }

  private static String hover(String log, int offset) {
    return new HistoryHover("file:///a (1).log", analyse(log), Markup.PLAIN, Workers.INLINE)
        .at(offset)
        .map(HoverText::text)
        .orElse("");
  }

  private static String printed(String tool, String options) {
    return Tools.errorsOf(Repository.example("sum.ll"), tool, (options + " -o -").split(" ", -1));
  }

  private static List<String> changingPasses(String log) {
    return history(log).changes(Workers.INLINE).stream()
        .flatMap(it -> it.steps().stream())
        .filter(it -> it.isChange() && it.section().kind() != Section.Kind.IR_MODULE)
        .map(it -> it.function() + " " + it.by())
        .toList();
  }

  @Test
  void newSlotIndexesAreNoChange() {
    String plain = machine("a", "f", "NOOP", "RET64");
    String indexed =
        plain
            .replace("bb.0", "0B\tbb.0")
            .replace("  NOOP", "16B\t  NOOP")
            .replace("  RET", "32B\t  RET");

    assertThat(
            summaries(
                plain
                    + indexed
                    + indexed.replace("32B", "48B")
                    + indexed.replace("16B\t  NOOP\n", "")))
        .containsExactly("first copy", "unchanged", "unchanged", "+0 -1");
  }

  @Test
  void newNumbersOfMetadataAreNoChange() {
    String first = ir("A", "%2 = add i32 %0, 1, !dbg !7", "ret i32 %2, !dbg !8");

    assertThat(
            summaries(
                first + first.replace("!7", "!3").replace("!8", "!4") + first.replace("!8", "!7")))
        .containsExactly("first copy", "unchanged", "+1 -1");
  }

  @Test
  void beforeAPassTheChangeIsThatOfTheOneAbove() {
    assertThat(
            summaries(
                (machine("a", "f", "NOOP") + machine("b", "f", "RET64"))
                    .replace("After", "Before")))
        .last()
        .isEqualTo("+1 -1 by a");
  }

  @Test
  void aCommandLineStartsAnew() {
    assertThat(
            summaries(
                machine("a", "f", "NOOP")
                    + "$ llc -print-after-all b.ll\n"
                    + machine("a", "f", "RET64")))
        .containsOnly("first copy");
  }

  @Test
  void whatIsCutOffIsNotRemoved() {
    String whole = machine("a", "f", "NOOP", "$eax = MOV32ri 1", "RET64");
    String log = whole + whole.substring(0, whole.indexOf("32ri"));

    assertThat(summaries(log)).last().isEqualTo("unchanged");
    assertThat(hover(log, log.indexOf("RET64"))).isEmpty();
  }

  @Test
  void aLoopIsComparedWithItsBlocksAndSharesTheBlameForTheRest() {
    String whole = ir("A", "br label %loop\n\nloop:\n  call void @g(i32 1)", "br label %loop");
    String loop =
        "; *** IR Dump After %s on loop %%loop in function f ***\n\n; Loop:\nloop:\n  call void @g(i32 %d)\n  br label %%loop\n";

    assertThat(
            summaries(
                whole
                    + loop.formatted("B", 1)
                    + loop.formatted("C", 2)
                    + loop.formatted("D", 2)
                    + whole.replace("i32 1", "i32 2").replace(" A ", " E ")))
        .containsExactly("first copy", "unchanged", "+1 -1", "unchanged", "+1 -1 by C or E");
  }

  @Test
  void aModulesPassMayMakeAndDeleteFunctions() {
    String module =
        "; *** IR Dump After %s on [module] ***\n; ModuleID = 'a'\ndefine void @%s() {\n  ret void\n}\n";

    assertThat(summaries(module.formatted("A", "f") + module.formatted("B", "g")))
        .last()
        .isEqualTo("+3 -3 in 2 functions");
  }

  @Test
  void theChangingPassesOfLlcAreThoseThatItNamesItself() {
    List<String> told = changingPasses(printed("llc", "-print-changed=diff"));

    assertThat(told)
        .contains("sum x86-isel", "sum virtregrewriter", "twice virtregrewriter")
        .doesNotContain("sum slotindexes");
    assertThat(changingPasses(printed("llc", "-print-changed"))).isEqualTo(told);
    assertThat(changingPasses(printed("llc", "-print-changed=cdiff"))).isEqualTo(told);
    // The other options print nothing around analyses, though these two change flags.
    List<String> printable =
        told.stream().filter(it -> !it.matches(".* live(intervals|debugvars)")).toList();
    assertThat(changingPasses(printed("llc", "-print-after-all"))).containsSubsequence(printable);
    assertThat(changingPasses(printed("llc", "-print-before-all"))).containsSubsequence(printable);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-print-after-all", "-print-before-all -print-after-all", "-print-changed=diff"})
  void soAreThoseOfOpt(String option) {
    String passes =
        "-S -passes=function(sroa,instcombine,early-cse,loop-simplify,loop-mssa(licm),adce) ";
    List<String> told = changingPasses(printed("opt", passes + "-print-changed=quiet"));

    assertThat(told).contains("twice InstCombinePass");
    assertThat(changingPasses(printed("opt", passes + option)))
        .filteredOn(it -> !it.contains(" or "))
        .isEqualTo(told);
  }

  @Test
  void theDiffOfAModuleFindsItsFunction() {
    String log =
        Tools.errorsOf(
            "define i32 @f() {\n  %x = add i32 1, 2\n  ret i32 %x\n}\ndefine void @g() {\n  ret void\n}\n",
            "opt", "-S", "-passes=ipsccp", "-print-changed=diff");

    assertThat(changingPasses(log)).containsExactly("f IPSCCPPass");
  }

  @Test
  void anInstructionIsFollowedThroughThePasses() {
    String log =
        machine(
                "x86-isel",
                "f",
                "%0:gr32 = COPY $edi",
                "%1:gr32 = MOV32r0 implicit-def dead $eflags",
                "NOOP",
                "RET 0, %1:gr32")
            + machine(
                "sink",
                "f",
                "%1:gr32 = MOV32r0 implicit-def dead $eflags",
                "NOOP",
                "%0:gr32 = COPY $edi",
                "RET 0, %1:gr32")
            + machine(
                "idle",
                "f",
                "%1:gr32 = MOV32r0 implicit-def dead $eflags",
                "NOOP",
                "%0:gr32 = COPY $edi",
                "RET 0, %1:gr32")
            + machine(
                "rewrite",
                "f",
                "renamable $eax = MOV32r0 implicit-def dead $eflags",
                "NOOP",
                "RET 0, $eax")
            + machine(
                "expand",
                "f",
                "renamable $eax = XOR32rr undef $eax, undef $eax, implicit-def dead $eflags",
                "NOOP",
                "LFENCE",
                "RET 0, $eax");

    assertThat(hover(log, log.lastIndexOf("COPY")))
        .isEqualTo(
            "Made by x86-isel (line 5). Moved by sink (line 18). Removed by rewrite (line 34).");
    assertThat(hover(log, log.indexOf("XOR32rr")))
        .isEqualTo("Made by x86-isel (line 6). Changed by rewrite (line 38), expand (line 48).")
        .isEqualTo(hover(log, log.indexOf("MOV32r0")));
    assertThat(hover(log, log.indexOf("LFENCE"))).isEqualTo("Made by expand (line 50).");
    assertThat(hover(log, log.indexOf("$edi"))).isEmpty();
  }

  @Test
  void aValueThatOnlyGetsAnotherNumberIsNotChanged() {
    String log =
        ir(
                "A",
                "%2 = add i32 %0, 1",
                "%3 = mul i32 %0, 3",
                "%4 = add i32 %3, 1",
                "%5 = sub i32 %0, %4",
                "ret i32 %5")
            + ir(
                "B",
                "%2 = mul i32 %0, 3",
                "%3 = add i32 %2, 1",
                "%4 = sub i32 %3, %0",
                "ret i32 %4");

    assertThat(hover(log, log.indexOf("add"))).endsWith("Removed by B (line 9).");
    assertThat(hover(log, log.lastIndexOf("add")))
        .isEqualTo("In the first copy, after A (line 5).");
    assertThat(hover(log, log.indexOf("sub"))).endsWith("Changed by B (line 13).");
  }

  @Test
  void aLinkHoldsNoMarkupOfTheLog() {
    String log = machine("a", "f", "NOOP") + machine("[x](y)", "f", "NOOP", "RET64");

    assertThat(
            new HistoryHover("file:///a (1).log", analyse(log), Markup.MARKDOWN, Workers.INLINE)
                .at(log.indexOf("RET64"))
                .orElseThrow()
                .text())
        .isEqualTo("Made by [\\[x\\](y)](file:///a%20%281%29.log#L14).");
  }

  private static final String TURNS =
      machine("a", "f", "NOOP")
          + machine("a", "g", "NOOP")
          + machine("b", "f", "NOOP")
          + machine("c", "f", "NOOP")
          + machine("b", "g", "RET64")
          + machine("d", "f", "RET64");

  @Test
  void theOutlineGoesByFunctionThenByPass() {
    assertThat(DumpOutline.of(history(TURNS), Workers.INLINE))
        .map(HistoryTest::describe)
        .containsExactly(
            "f: 1 change [a: first copy, 2 unchanged: b to c [b: unchanged, c: unchanged], d: +1 -1]",
            "g: 1 change [a: first copy, b: +1 -1]");
  }

  private static String describe(Heading heading) {
    String children =
        heading.children().stream()
            .map(HistoryTest::describe)
            .collect(Collectors.joining(", ", " [", "]"));
    return heading.name()
        + ": "
        + heading.detail()
        + (heading.children().isEmpty() ? "" : children);
  }

  @Test
  void unchangedPassesFoldAsOne() {
    assertThat(DumpFolds.of(history(TURNS), Workers.INLINE))
        .filteredOn(it -> it.kind() == Fold.Kind.REGION)
        .containsExactly(new Fold(16, 30, Fold.Kind.REGION));
  }

  @Test
  void theNextChangeIsOneOfTheSameFunction() {
    History history = history(TURNS);

    assertThat(history.nextChange(0, true)).map(SectionChange::title).contains("f: d");
    assertThat(history.nextChange(TURNS.indexOf("function g"), true))
        .map(SectionChange::title)
        .contains("g: b");
    assertThat(history.nextChange(TURNS.length() - 1, false)).isEmpty();
  }
}
