package mirls.server.features.history;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Section;
import mirls.grammar.text.Wording;

/** All that one banner's section shows of its pass. It has one step at least. */
public record SectionChange(List<Step> steps) {
  /** The changed functions before and after, without slot indexes. */
  public record Texts(String before, String after) {}

  public Section section() {
    return steps.get(0).section();
  }

  public Banner banner() {
    return steps.get(0).banner();
  }

  /** Whether there is an earlier copy that differs. */
  public boolean hasDiff() {
    return !compared().isEmpty();
  }

  boolean isUnchanged() {
    return steps.stream().noneMatch(step -> step.isChange() || step.isFirst());
  }

  private List<Step> compared() {
    return steps.stream().filter(step -> !step.difference().isNone()).toList();
  }

  public String summary() {
    List<Step> changed = compared();
    if (changed.isEmpty()) {
      return steps.stream().filter(Step::isFirst).findFirst().orElse(steps.get(0)).summary();
    }
    Difference all =
        changed.stream().map(Step::difference).reduce(Difference.NONE, Difference::plus);
    String where = steps.size() == 1 ? "" : " in " + functionsOf(changed);
    return all + where + changed.get(0).blame();
  }

  /** Such as {@code f: machine-cse}. */
  public String title() {
    List<Step> changed = compared().isEmpty() ? steps : compared();
    return functionsOf(changed) + ": " + changed.get(0).by();
  }

  private static String functionsOf(List<Step> changed) {
    return changed.size() == 1
        ? Wording.shorten(changed.get(0).function())
        : Wording.count(changed.size(), "function");
  }

  public Texts texts() {
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (Step step : compared()) {
      Step.Sides sides = step.sides();
      before.addAll(sides.before());
      after.addAll(sides.after());
    }
    return new Texts(joined(before), joined(after));
  }

  private static String joined(List<String> lines) {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }
}
