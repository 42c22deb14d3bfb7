package mirls.passes.statepoint.pointers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Offer;
import mirls.passes.check.Fix;
import mirls.passes.statepoint.pointers.RandomGcFunction.Mode;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

/**
 * A repaired function sees, while every object moves at every statepoint, just what the original
 * saw while nothing moved; and no fix on the way there spoils anything that was right.
 */
class RepairsKeepMeaningTest {
  private static final Pattern RELOCATED_USE =
      Pattern.compile(
          "(?<!^  )(%(?:v\\d+|a|b))\\.(?:relocated|remat)\\d*(?![\\w.])", Pattern.MULTILINE);

  private final List<String> repaired = new ArrayList<>();
  private int marks;

  @Test
  void randomFunctions() {
    repairAll(Opt.functions(Opt.each(Mode.STATEPOINTS, 80)));
  }

  @Test
  void numberedValuesAndBlocks() {
    String module = RandomGcFunction.DECLARATIONS + Opt.each(Mode.STATEPOINTS, 20);
    // Without its labels and the names of its results, too: LLVM counts them all the same.
    List<String> numbered = Opt.functions(Opt.run("strip", module));
    repairAll(numbered);
    repairAll(numbered.stream().map(it -> it.replaceAll("(?m)^\\d+:.*\n|%\\d+ = ", "")).toList());
  }

  @Test
  void relocatedUsesThatGetTheirOldNameBack() {
    Random random = new Random(1);
    List<String> damaged = new ArrayList<>();
    for (String function : Opt.functions(Opt.rewritten(Mode.CALLS, 80))) {
      String code = function.replaceAll(" *;.*", "");
      List<MatchResult> uses = RELOCATED_USE.matcher(code).results().toList();
      if (!uses.isEmpty()) {
        MatchResult use = uses.get(random.nextInt(uses.size()));
        String text = code.substring(0, use.start()) + use.group(1) + code.substring(use.end());
        Checked checked = check(text);
        if (checked.faults().stream().anyMatch(Diagnostic::isError)) {
          continue;
        }
        damaged.add(text);
        if (!checked.faults().isEmpty() && !use.group().contains(".remat")) {
          assertThat(checked.faults()).as(text).hasSize(1);
          assertThat(checked.after(checked.fixesOf(checked.faults().get(0)).get(0)).lines())
              .as("what LLVM made is enough for%n%s", text)
              .hasSameSizeAs(checked.source().content().lines().toList());
        }
      }
    }
    repairAll(damaged);
  }

  @Test
  void aLongFunctionNeedsNoDeepStack() {
    String call = "call " + RandomGcFunction.STATEPOINT;
    StringBuilder text =
        new StringBuilder(
            "define void @f(ptr addrspace(1) %p0, i1 %c) gc \"coreclr\" {\nbr label %b0\n");
    int count = 5000;
    for (int i = 0; i < count; i++) {
      text.append(
          """
          b%1$s: br i1 %%c, label %%arm%1$s, label %%b%2$s
          arm%1$s: %%t%1$s = %3$s
          br label %%b%2$s
          """
              .formatted(i, i + 1, call));
    }
    text.append("b" + count + ": call void (...) @use(ptr addrspace(1) %p0)\nret void\n}\n");
    Checked checked = check(text.toString());
    String fixed = checked.after(checked.fixesOf(checked.faults().get(0)).get(0));
    assertThat(fixed.lines().filter(line -> line.contains(" phi "))).hasSize(count);
    assertThat(Checked.of(fixed, Language.IR).faults()).isEmpty();
  }

  private void repairAll(List<String> functions) {
    Random random = new Random(2);
    for (String function : functions) {
      Checked original = check(function);
      if (original.faults().isEmpty()) {
        continue;
      }
      marks += original.faults().size();
      assertThat(
              original
                  .analysis()
                  .fixes(
                      new Span(0, original.source().content().length()),
                      Workers.INLINE,
                      Checked::rethrow)
                  .stream()
                  .filter(offer -> !offer.fix().title().startsWith("Relocate all"))
                  .map(Offer::diagnostic))
          .as(function)
          .containsExactlyInAnyOrderElementsOf(original.faults());
      finish(original, applyAll(original));
      Checked step = original;
      for (int i = 0; i < 3 && !step.faults().isEmpty(); i++) {
        Diagnostic mark = step.faults().get(random.nextInt(step.faults().size()));
        step = apply(step, step.fixesOf(mark).get(0));
      }
      finish(original, step.faults().isEmpty() ? step : applyAll(step));
    }
    assertThat(marks).isGreaterThan(functions.size() / 2);
    Set<String> clean =
        Set.copyOf(Opt.cleanFunctions(RandomGcFunction.DECLARATIONS + String.join("", repaired)));
    assertThat(repaired.stream().sorted(Comparator.comparingInt(String::length)))
        .filteredOn(it -> !clean.contains(it.substring(it.indexOf('@'), it.indexOf('('))))
        .isEmpty();
  }

  private static Checked applyAll(Checked before) {
    List<Fix> fixes = before.fixesOf(before.faults().get(0));
    return apply(before, fixes.get(fixes.size() - 1));
  }

  private static Checked apply(Checked before, Fix fix) {
    Checked after = Checked.of(before.after(fix), Language.IR);
    String story = before.source().content() + fix.title() + "\n" + after.source().content();
    assertThat(after.faults())
        .as(story)
        .allMatch(it -> it.code() == Code.STATEPOINT_STALE_POINTER)
        .hasSizeLessThan(before.faults().size());
    for (int path = 0; path < MovingHeap.PATHS; path++) {
      List<String> meant = MovingHeap.run(before, path, false).calls();
      assertThat(MovingHeap.run(after, path, false).calls()).as(story).isEqualTo(meant);
      List<String> was = MovingHeap.run(before, path, true).calls();
      List<String> is = MovingHeap.run(after, path, true).calls();
      for (int i = 0; i < meant.size(); i++) {
        if (was.get(i).equals(meant.get(i)) && !is.get(i).equals(meant.get(i))) {
          throw new AssertionError(meant.get(i) + " became " + is.get(i) + " in\n" + story);
        }
      }
    }
    return after;
  }

  private void finish(Checked original, Checked result) {
    String text = result.source().content();
    String story = original.source().content() + text;
    assertThat(result.faults()).as(story).isEmpty();
    for (int path = 0; path < MovingHeap.PATHS; path++) {
      MovingHeap.Trace trace = MovingHeap.run(result, path, true);
      assertThat(trace.lost()).as(story).isZero();
      assertThat(uses(trace)).as(story).isEqualTo(uses(MovingHeap.run(original, path, false)));
    }
    repaired.add(Opt.functions(text).get(0).replaceFirst("@f", "@r" + repaired.size() + "."));
  }

  /** LLVM lets any two stale pointers be compared, even if they are not equally old. */
  private static List<String> uses(MovingHeap.Trace trace) {
    return trace.calls().stream().filter(it -> !it.startsWith(MovingHeap.COMPARED)).toList();
  }

  private static Checked check(String function) {
    return Checked.of(RandomGcFunction.DECLARATIONS + function, Language.IR);
  }
}
