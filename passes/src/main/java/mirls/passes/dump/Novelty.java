package mirls.passes.dump;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;

/** Tells which sections of a dump can hold a finding that no earlier one has. */
public final class Novelty {
  private record Subject(String function, Copy.Shape shape, boolean isUnfinished) {}

  private final List<Section> sections;
  private final boolean hasChatter;
  private final BitSet unfinished;
  private final Map<Subject, Section> last = new HashMap<>();

  public Novelty(Dump dump) {
    this.sections = dump.sections();
    this.hasChatter =
        sections.stream().anyMatch(it -> it.banner() != null) || dump.hasDebugOutput();
    this.unfinished = Unfinished.among(sections);
  }

  /** Ask once for each section, in order. */
  public boolean isNew(int index) {
    Section section = sections.get(index);
    boolean isReportedOn = index + 1 < sections.size() && sections.get(index + 1).report() != null;
    // Such a listing shows the work of a pass that is half done.
    boolean isChatter =
        hasChatter && section.kind() == Section.Kind.LISTING && section.banner() == null;
    if (section.code().length() == 0 || section.report() != null || (isChatter && !isReportedOn)) {
      return false;
    }
    return !repeats(section, unfinished.get(index)) || isReportedOn;
  }

  public boolean isUnfinished(int index) {
    return unfinished.get(index);
  }

  private boolean repeats(Section section, boolean isUnfinished) {
    Section earlier = null;
    for (Copy copy : section.copies()) {
      earlier = last.put(new Subject(copy.function(), copy.shape(), isUnfinished), section);
    }
    return earlier != null
        && section.copies().size() == 1
        && earlier.copies().size() == 1
        && section.command().equals(earlier.command())
        && section.copies().get(0).isSameText(earlier.copies().get(0));
  }
}
