package mirls.server.features.history;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.VerifierReport;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.features.navigation.Heading;

/** The outline of a dump: by function, then by pass. Passes that change nothing are grouped. */
public final class DumpOutline {
  /** An editor stalls on many more entries, so past this a group does not list its passes. */
  private static final int MOST_STEPS_IN_GROUPS = 10_000;

  private record Entry(Heading heading, boolean isUnchanged, boolean isChange) {}

  private final History history;
  private final Map<String, List<Entry>> entries = new LinkedHashMap<>();
  private final Map<String, Span> longestRuns = new HashMap<>();
  private int count;
  private String runOwner = "";
  private Span run = Span.at(0);

  private DumpOutline(History history) {
    this.history = history;
  }

  public static List<Heading> of(History history, Workers workers) {
    DumpOutline outline = new DumpOutline(history);
    Map<Integer, SectionChange> changes = new HashMap<>();
    history.changes(workers).forEach(change -> changes.put(change.section().start(), change));
    for (Section section : history.dump().sections()) {
      SectionChange change = changes.get(section.start());
      if (change != null) {
        outline.addSteps(change);
      } else {
        outline.addOther(section);
      }
    }
    return outline.entries.entrySet().stream()
        .map(function -> outline.function(function.getKey(), function.getValue()))
        .toList();
  }

  private void addSteps(SectionChange change) {
    Section section = change.section();
    Banner banner = change.banner();
    String name = banner.moment() == Banner.Moment.BEFORE ? banner.when() : banner.pass();
    for (Step step : change.steps()) {
      Copy copy = step.copy();
      // The global variables are of interest only where a pass changed them.
      boolean isIdle =
          change.steps().size() > 1 && step.function().equals(Banner.MODULE) && !step.isChange();
      if (step.isOfInterest() && !isIdle) {
        boolean isOneOfMany = copy != null && change.steps().size() > 1 && copy.span().length() > 0;
        Span span =
            copy != null && isOneOfMany
                ? lines(copy.span().start(), copy.span().end())
                : spanOf(section);
        Heading heading =
            new Heading(
                step.isChange() ? Heading.Kind.CHANGE : Heading.Kind.PASS,
                name,
                step.summary(),
                span,
                isOneOfMany ? Span.at(span.start()) : banner.span(),
                List.of());
        add(
            step.function(),
            new Entry(heading, !step.isChange() && !step.isFirst(), step.isChange()));
      }
    }
  }

  private void addOther(Section section) {
    VerifierReport report = section.report();
    Span span = spanOf(section);
    if (report != null) {
      Heading heading =
          new Heading(
              Heading.Kind.REPORT,
              "Bad machine code",
              Wording.shorten(report.message()),
              span,
              report.head(),
              List.of());
      add(report.function(), new Entry(heading, false, false));
    }
    for (Copy copy : section.copies()) {
      if (copy.isOfFunction()) {
        Span own = lines(copy.span().start(), copy.span().end());
        String name = section.isIr() ? "IR" : "machine code";
        Heading heading =
            new Heading(Heading.Kind.PASS, name, "no banner", own, Span.at(own.start()), List.of());
        add(copy.function(), new Entry(heading, false, false));
      }
    }
  }

  private Span spanOf(Section section) {
    return lines(section.start(), section.end());
  }

  /** Without the last line break, as a range would end on the next line. */
  private Span lines(int start, int end) {
    SourceText source = history.dump().source();
    return new Span(start, Math.max(start, source.lineEnd(source.lineOf(end - 1))));
  }

  private void add(String function, Entry entry) {
    entries.computeIfAbsent(function, name -> new ArrayList<>()).add(entry);
    count++;
    run =
        function.equals(runOwner) && count > 1
            ? run.union(entry.heading.span())
            : entry.heading.span();
    runOwner = function;
    longestRuns.merge(function, run, (old, now) -> now.length() > old.length() ? now : old);
  }

  /**
   * Functions take turns in a dump. An editor shows the first entry that spans the cursor, so each
   * spans only its longest turn.
   */
  private Heading function(String name, List<Entry> own) {
    List<Heading> children = new ArrayList<>();
    for (int first = 0, end = 0; first < own.size(); first = end) {
      do {
        end++;
      } while (end < own.size() && own.get(first).isUnchanged && own.get(end).isUnchanged);
      children.add(end - first == 1 ? own.get(first).heading : group(own.subList(first, end)));
    }
    Span span = longestRuns.getOrDefault(name, children.get(0).span());
    return new Heading(
        name.equals(Banner.MODULE) ? Heading.Kind.MODULE : Heading.Kind.FUNCTION,
        name.isBlank() ? "(no name)" : name,
        Wording.count(own.stream().filter(Entry::isChange).count(), "change"),
        span,
        Span.at(span.start()),
        children);
  }

  private Heading group(List<Entry> unchanged) {
    List<Heading> passes = unchanged.stream().map(Entry::heading).toList();
    Heading first = passes.get(0);
    Heading last = passes.get(passes.size() - 1);
    return new Heading(
        Heading.Kind.UNCHANGED,
        passes.size() + " unchanged",
        first.name() + " to " + last.name(),
        first.span().union(last.span()),
        first.nameSpan(),
        count > MOST_STEPS_IN_GROUPS ? List.of() : passes);
  }
}
