package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.passes.check.Fix;
import mirls.passes.statepoint.pointers.RandomGcFunction.Mode;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;

/** What LLVM relocates has the right base, however it is optimised afterwards. */
class WrongBasesTest {
  private static final String REWRITE = "rewrite-statepoints-for-gc";
  private static final List<String> AFTERWARDS =
      List.of(
          "verify",
          "instcombine<no-verify-fixpoint>",
          "simplifycfg",
          "gvn",
          "function(simplifycfg,correlated-propagation,jump-threading,gvn,instcombine<no-verify-fixpoint>)",
          "default<O2>");
  private static final Pattern BASE_INDEX =
      Pattern.compile("relocate\\.p1\\(token %[\\w.]+, i32 (\\d+)");

  @Test
  void randomFunctionsStayQuiet() {
    String rewritten = Opt.rewritten(Mode.CALLS_WITH_ANY_DEOPT, 150);
    assertThat(rewritten).contains(".base = phi", ".base = select");
    for (String passes : AFTERWARDS) {
      assertThat(warnings(Opt.run(passes, rewritten))).as(passes).isEmpty();
    }
  }

  @Test
  void theCorpusStaysQuiet() {
    int tried = 0;
    for (Corpus.Sample sample : Corpus.valid()) {
      String text = sample.language() == Language.IR ? sample.text() : "";
      Llvm.Result rewritten =
          text.contains(" gc \"") ? Llvm.run(text, "opt-22", "-S", "-passes=" + REWRITE) : null;
      if (rewritten != null && rewritten.accepted()) {
        tried++;
        String optimised = Llvm.run(rewritten.output(), "opt-22", "-S", "-O2").output();
        for (String stage : List.of(text, rewritten.output(), optimised)) {
          assertThat(warnings(stage)).as(sample.path()).isEmpty();
        }
      }
    }
    assertThat(tried).isGreaterThan(40);
  }

  @Test
  void aPreferredFixOfASlippedIndexRelocatesAgainstTheObjectsStart() {
    int fixed = 0;
    int harmful = 0;
    int caught = 0;
    for (String function : Opt.functions(Opt.rewritten(Mode.CALLS, 100))) {
      String module = RandomGcFunction.DECLARATIONS + function;
      for (MatchResult index : BASE_INDEX.matcher(module).results().limit(4).toList()) {
        String other = index.group(1).equals("0") ? "1" : "0";
        Checked slipped =
            Checked.of(
                module.substring(0, index.start(1)) + other + module.substring(index.end(1)),
                Language.IR);
        if (slipped.faults().stream().noneMatch(Diagnostic::isError)
            && MovingHeap.lost(slipped) > 0) {
          harmful++;
          caught += slipped.faults().isEmpty() ? 0 : 1;
        }
        for (Diagnostic fault : slipped.faults()) {
          if (fault.code() == Code.STATEPOINT_WRONG_BASE) {
            assertThat(fault.span().start()).as(module).isEqualTo(index.start(1));
            for (Fix fix : slipped.fixesOf(fault).stream().filter(Fix::isPreferred).toList()) {
              fixed++;
              assertThat(MovingHeap.lost(Checked.of(slipped.after(fix), Language.IR)))
                  .as(module)
                  .isZero();
            }
          }
        }
      }
    }
    System.out.println(caught + " of " + harmful + " harmful base indices are marked");
    assertThat(caught).isGreaterThan(harmful / 10);
    assertThat(fixed).isGreaterThan(20);
  }

  /** Each with the function that it is in. */
  private static List<String> warnings(String module) {
    return Checked.of(module, Language.IR).faults().stream()
        .filter(it -> it.code() == Code.STATEPOINT_WRONG_BASE)
        .map(
            it ->
                it.message()
                    + "\n"
                    + module.substring(
                        module.lastIndexOf("define ", it.span().start()), it.span().end()))
        .toList();
  }
}
