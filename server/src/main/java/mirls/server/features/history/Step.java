package mirls.server.features.history;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.passes.scope.Lazy;
import mirls.server.features.Alignment;
import org.jspecify.annotations.Nullable;

/** One function under one banner, beside its previous copy. They are compared when asked. */
public final class Step {
  /** What is known of the function as the pass found it. */
  record Earlier(Basis basis, Supplier<List<CodeLine>> lines) {
    static final Earlier SAME = new Earlier(Basis.SAME, List::of);
    static final Earlier UNKNOWN = new Earlier(Basis.UNKNOWN, List::of);
    static final Earlier UNKNOWN_BUT_OTHER = new Earlier(Basis.UNKNOWN_BUT_OTHER, List::of);
    static final Earlier NOTHING = of(List::of);

    static Earlier of(Supplier<List<CodeLine>> lines) {
      return new Earlier(Basis.LINES, lines);
    }
  }

  record Sides(List<String> before, List<String> after) {
    /** What a log lacks of a function, the pass has not removed. */
    Sides upToLastPair() {
      Alignment pairs = Alignment.of(after, before);
      int last = after.size() - 1;
      while (last >= 0 && pairs.partner(last) < 0) {
        last--;
      }
      return new Sides(
          before.subList(0, last < 0 ? 0 : pairs.partner(last) + 1), after.subList(0, last + 1));
    }
  }

  enum Basis {
    SAME,
    LINES,
    UNKNOWN,
    /** LLVM printed the function because the pass changed it. */
    UNKNOWN_BUT_OTHER
  }

  private final Section section;
  private final String function;
  private final @Nullable Copy copy;
  private final Earlier earlier;
  private final String by;
  private final Lazy<Difference> difference = new Lazy<>();

  Step(Section section, String function, @Nullable Copy copy, Earlier earlier, String by) {
    this.section = section;
    this.function = function;
    this.copy = copy;
    this.earlier = earlier;
    this.by = by;
  }

  public Section section() {
    return section;
  }

  public Banner banner() {
    return Objects.requireNonNull(section.banner());
  }

  public String function() {
    return function;
  }

  /** Absent where LLVM printed none, and where the pass deleted the function. */
  @Nullable Copy copy() {
    return copy;
  }

  boolean holds(int offset) {
    return copy != null && copy.span().start() <= offset && offset < copy.span().end();
  }

  boolean isOfLoop() {
    return copy != null && copy.shape() == Copy.Shape.LOOP;
  }

  boolean isSameText() {
    return earlier.basis == Basis.SAME;
  }

  /** Whether a function's first copy in its language is all the work of this pass. */
  boolean makesAll() {
    return (banner().makesMachineCode() && banner().moment() != Banner.Moment.BEFORE)
        || earlier.equals(Earlier.NOTHING);
  }

  /** Who made the change. Mostly that is the banner's pass. */
  public String by() {
    return by;
  }

  /** Whether the log has no earlier copy. */
  public boolean isFirst() {
    return earlier.basis == Basis.UNKNOWN || earlier.basis == Basis.UNKNOWN_BUT_OTHER;
  }

  public boolean isChange() {
    return earlier.basis == Basis.UNKNOWN_BUT_OTHER || !difference().isNone();
  }

  /** False for a function that is only printed along with the one that the pass ran on. */
  public boolean isOfInterest() {
    List<String> named = banner().functions();
    return section.kind() != Section.Kind.IR_MODULE
        || named.isEmpty()
        || named.contains(function)
        || (!isFirst() && isChange());
  }

  public Difference difference() {
    return earlier.basis != Basis.LINES
        ? Difference.NONE
        : difference.get(
            () -> {
              Sides sides = sides();
              return Difference.between(sides.before, sides.after);
            });
  }

  public String summary() {
    if (isFirst()) {
      return isChange() ? "changed, first copy" : "first copy";
    }
    return isChange() ? difference() + blame() : "unchanged";
  }

  String blame() {
    return by.equals(banner().pass()) ? "" : " by " + by;
  }

  Sides sides() {
    List<String> after = copy == null ? List.of() : Difference.texts(copy.lines());
    List<String> lines = Difference.texts(earlier.lines.get());
    List<String> before = section.isIr() ? Renumbering.apply(lines, after) : lines;
    return section.isCut() ? new Sides(before, after).upToLastPair() : new Sides(before, after);
  }
}
