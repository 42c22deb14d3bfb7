package mirls.server.features.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Banner.Moment;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.server.features.history.Step.Earlier;
import org.jspecify.annotations.Nullable;

/** Takes the sections of a log in order, and keeps no more than the last copy of each function. */
public final class StepTracker {
  private static final int MOST_NAMED = 2;

  private record Subject(String function, boolean isMachineCode) {}

  private static final class Latest {
    private final Copy copy;
    private final Set<String> loopPasses = new LinkedHashSet<>();
    private Banner banner;
    private @Nullable KnownBlocks blocks;

    Latest(Copy copy, Banner banner) {
      this.copy = copy;
      this.banner = banner;
    }
  }

  private final UnaryOperator<Copy> keep;
  private Map<Subject, Latest> latest = new HashMap<>();
  private DiffOwners owners = new DiffOwners();
  private List<String> inLastModule = List.of();
  private String lastFunction = "";

  private StepTracker(UnaryOperator<Copy> keep) {
    this.keep = keep;
  }

  static StepTracker forWholeLog() {
    return new StepTracker(UnaryOperator.identity());
  }

  /** It holds on to none of the stretches that it is given. */
  public static StepTracker forStretches() {
    return new StepTracker(Copy::detached);
  }

  public List<Step> read(Dump dump, int index) {
    Section section = dump.sections().get(index);
    Banner banner = section.banner();
    if (dump.startsRun(index) || (banner != null && banner.moment() == Moment.START)) {
      latest = new HashMap<>();
      owners = new DiffOwners();
      inLastModule = List.of();
    }
    if (banner == null || banner.moment() == Moment.UNTOLD) {
      return List.of();
    } else if (banner.moment() == Moment.UNCHANGED) {
      List<String> named =
          banner.functions().isEmpty() ? List.of(Banner.MODULE) : banner.functions();
      return named.stream()
          .map(it -> new Step(section, it, null, Earlier.SAME, banner.pass()))
          .toList();
    }
    List<Step> steps = new ArrayList<>(section.copies().size());
    for (Copy copy : section.copies()) {
      steps.add(
          copy.shape() == Copy.Shape.LOOP
              ? loop(section, banner, copy)
              : whole(section, banner, copy));
    }
    noteDeletions(section, banner, steps);
    if (steps.size() == 1 || banner.functions().size() == 1) {
      lastFunction = steps.size() == 1 ? steps.get(0).function() : banner.functions().get(0);
    }
    return steps;
  }

  private Step whole(Section section, Banner banner, Copy copy) {
    boolean isDiff = copy.margin().hasMarks();
    String function =
        isDiff && copy.function().isEmpty()
            ? owners.of(copy).orElse(Banner.MODULE)
            : copy.function();
    Subject subject = new Subject(function, copy.shape() == Copy.Shape.MACHINE);
    Latest last = latest.get(subject);
    boolean isSame = !isDiff && last != null && last.copy.isSameText(copy);
    // Before instructions are selected, a machine function is empty and no pass has touched it.
    boolean isEmpty = banner.moment() == Moment.BEFORE && banner.makesMachineCode();
    Latest previous = last != null || isEmpty ? last : latest.get(new Subject(function, false));
    Earlier earlier;
    if (isDiff) {
      earlier = Earlier.of(copy::earlierLines);
    } else if (isSame) {
      earlier = Earlier.SAME;
    } else if (previous != null) {
      earlier = Earlier.of(previous.copy::lines);
    } else if (section.kind() == Section.Kind.IR_MODULE && !inLastModule.isEmpty()) {
      earlier = Earlier.NOTHING;
    } else {
      boolean isChanged =
          banner.moment() == Moment.CHANGED && section.kind() != Section.Kind.IR_MODULE;
      earlier = isChanged ? Earlier.UNKNOWN_BUT_OTHER : Earlier.UNKNOWN;
    }
    String by = previous == null || isDiff ? banner.pass() : blame(banner, previous);
    Copy kept = last != null && isSame ? last.copy : keep.apply(copy);
    latest.put(subject, new Latest(kept, banner));
    if (section.isIr() && !function.equals(Banner.MODULE)) {
      owners.note(function, kept);
    }
    return new Step(section, function, copy, earlier, by);
  }

  /** A loop's pass may also have changed what it did not print. */
  private static String blame(Banner banner, Latest previous) {
    Set<String> passes = new LinkedHashSet<>(previous.loopPasses);
    passes.add(passBefore(banner, previous.banner));
    List<String> all = List.copyOf(passes);
    return all.size() <= MOST_NAMED
        ? String.join(" or ", all)
        : all.get(all.size() - 1) + " or the loop passes before it";
  }

  private static String passBefore(Banner banner, Banner last) {
    if (banner.followsThePassOf(last)) {
      return last.pass();
    }
    return banner.moment() == Moment.BEFORE ? "a pass before " + banner.pass() : banner.pass();
  }

  private Step loop(Section section, Banner banner, Copy copy) {
    String function = copy.function().isEmpty() ? lastFunction : copy.function();
    Latest last = latest.get(new Subject(function, false));
    if (last == null) {
      Earlier unknown =
          banner.moment() == Moment.CHANGED ? Earlier.UNKNOWN_BUT_OTHER : Earlier.UNKNOWN;
      return new Step(section, function, copy, unknown, banner.pass());
    }
    KnownBlocks blocks = last.blocks != null ? last.blocks : new KnownBlocks(last.copy.lines());
    last.blocks = blocks;
    List<CodeLine> before = blocks.exchange(copy.lines());
    Step step =
        new Step(
            section, function, copy, Earlier.of(() -> before), passBefore(banner, last.banner));
    if (step.isChange()) {
      last.loopPasses.add(step.by());
    }
    last.banner = banner;
    return step.isChange() ? step : new Step(section, function, copy, Earlier.SAME, step.by());
  }

  /**
   * Between two prints of a module with others in between, any pass may have deleted a function.
   */
  private void noteDeletions(Section section, Banner banner, List<Step> steps) {
    if (section.kind() != Section.Kind.IR_MODULE || section.isCut()) {
      inLastModule = List.of();
      return;
    }
    List<String> present = steps.stream().map(Step::function).toList();
    Set<String> gone = new LinkedHashSet<>(inLastModule);
    present.forEach(gone::remove);
    for (String function : gone) {
      Latest last = latest.remove(new Subject(function, false));
      if (last != null) {
        steps.add(
            new Step(section, function, null, Earlier.of(last.copy::lines), blame(banner, last)));
      }
    }
    inLastModule = present;
  }
}
