package mirls.server.features.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.grammar.text.Workers;

/** Follows an instruction through the copies of its function, backwards and forwards. */
final class Lineage {
  enum Deed {
    /** It is in the first copy, so the log does not tell who made it. */
    FOUND,
    MADE,
    CHANGED,
    MOVED,
    REMOVED
  }

  /** The offset is that of the instruction as the pass left it, or else of the banner. */
  record Event(Deed deed, Step step, int offset) {}

  /** The pairing of a version with the one before, and where the lines of the later one start. */
  private record Link(Pairing pairs, List<Integer> starts) {}

  private final List<Step> steps;
  private final Map<Integer, Link> links = new ConcurrentHashMap<>();

  Lineage(List<Step> steps) {
    this.steps = steps;
  }

  /** Of a function's steps, those with a whole copy that continue one another. */
  static List<Step> runAround(Step step, List<Step> all) {
    List<Step> run = new ArrayList<>();
    boolean isReached = false;
    for (Step other : all) {
      if (other.section().kind() == Section.Kind.EMPTY
          || other.section().isIr() != step.section().isIr()) {
        continue;
      }
      if (other.isFirst() && !other.isOfLoop()) {
        if (isReached) {
          break;
        }
        run.clear();
      }
      isReached |= other.equals(step);
      if (!other.isOfLoop()) {
        run.add(other);
      }
    }
    return run.isEmpty() ? List.of(step) : run;
  }

  /** In the order of the passes. None for a line of a loop that no whole copy before it has. */
  List<Event> of(Step step, int offset, Workers workers) {
    int version = steps.size() - 1;
    while (version >= 0 && steps.get(version).section().start() > step.section().start()) {
      version--;
    }
    int line = version < 0 ? -1 : lineIn(steps.get(version), step, offset);
    if (line < 0) {
      return List.of();
    }
    workers.map(
        IntStream.range(1, steps.size()).filter(this::differs).boxed().toList(), this::linkTo);
    List<Event> events = backwards(version, line);
    events.addAll(forwards(version, line));
    return events;
  }

  private static int lineIn(Step whole, Step own, int offset) {
    List<CodeLine> lines = linesOf(own);
    int index =
        IntStream.range(0, lines.size())
            .filter(at -> lines.get(at).span().touches(offset))
            .findFirst()
            .orElse(-1);
    if (index < 0 || whole.equals(own)) {
      return index;
    }
    List<String> texts = Difference.texts(linesOf(whole));
    String text = lines.get(index).text();
    return texts.indexOf(text) == texts.lastIndexOf(text) ? texts.indexOf(text) : -1;
  }

  private List<Event> backwards(int from, int ownLine) {
    List<Event> events = new ArrayList<>();
    int line = ownLine;
    for (int version = from; version > 0 && line >= 0; version--) {
      if (differs(version)) {
        int earlier = linkTo(version).pairs.earlier(line);
        note(version, earlier, line, events);
        line = earlier;
      }
    }
    if (line >= 0) {
      Step first = steps.get(0);
      events.add(
          new Event(
              first.makesAll() ? Deed.MADE : Deed.FOUND,
              first,
              linesOf(first).get(line).span().start()));
    }
    Collections.reverse(events);
    return events;
  }

  private List<Event> forwards(int from, int ownLine) {
    List<Event> events = new ArrayList<>();
    int line = ownLine;
    for (int version = from + 1; version < steps.size() && line >= 0; version++) {
      if (differs(version)) {
        int later = linkTo(version).pairs.later(line);
        note(version, line, later, events);
        line = later;
      }
    }
    return events;
  }

  private void note(int version, int before, int after, List<Event> events) {
    Step step = steps.get(version);
    Link link = linkTo(version);
    if (after < 0) {
      // The rest of a function that is cut off is not gone.
      if (!step.section().isCut()) {
        events.add(new Event(Deed.REMOVED, step, step.banner().span().start()));
      }
    } else if (before < 0) {
      events.add(new Event(Deed.MADE, step, link.starts.get(after)));
    } else if (link.pairs.isChanged(before) || link.pairs.isMoved(before)) {
      Deed deed = link.pairs.isChanged(before) ? Deed.CHANGED : Deed.MOVED;
      events.add(new Event(deed, step, link.starts.get(after)));
    }
  }

  private boolean differs(int version) {
    return !steps.get(version).isSameText();
  }

  private Link linkTo(int version) {
    Link link = links.get(version);
    if (link == null) {
      List<CodeLine> before = linesOf(steps.get(version - 1));
      List<CodeLine> after = linesOf(steps.get(version));
      link =
          new Link(
              steps.get(version).section().isIr()
                  ? IrPairs.between(before, after)
                  : MachinePairs.between(before, after),
              after.stream().map(it -> it.span().start()).toList());
      links.put(version, link);
    }
    return link;
  }

  private static List<CodeLine> linesOf(Step step) {
    Copy copy = step.copy();
    return copy == null ? List.of() : copy.lines();
  }
}
