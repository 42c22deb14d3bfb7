package mirls.passes.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.Section;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import org.jspecify.annotations.Nullable;

/** Keeps each finding only in the first of the copies that have it, and names the pass there. */
public final class FirstSightings {
  /** Passes renumber values and blocks, and that makes no finding new. */
  private static final Pattern NUMBER = Pattern.compile("(?<=%|bb\\.|!)\\d+");

  private record Claim(Code code, String message) {}

  private record Subject(String function, boolean isMachineCode, Span command) {}

  private record Seen(Map<Claim, Integer> counts, Section section) {}

  private final Map<Subject, Seen> latest = new HashMap<>();
  private final List<Diagnostic> kept = new ArrayList<>();

  /** The sections come in order, and the findings of each too. */
  public void add(Section section, List<Diagnostic> findings) {
    List<Diagnostic> outside = new ArrayList<>();
    int next = 0;
    for (Copy copy : section.copies()) {
      if (!copy.isOfFunction() && section.kind() == Section.Kind.IR_MODULE) {
        continue;
      }
      for (;
          next < findings.size() && findings.get(next).span().start() < copy.span().start();
          next++) {
        outside.add(findings.get(next));
      }
      int first = next;
      while (next < findings.size() && findings.get(next).span().start() < copy.span().end()) {
        next++;
      }
      add(section, copy.function(), findings.subList(first, next));
    }
    outside.addAll(findings.subList(next, findings.size()));
    if (!outside.isEmpty() || section.kind() == Section.Kind.IR_MODULE) {
      add(section, Banner.MODULE, outside);
    }
  }

  private void add(Section section, String function, List<Diagnostic> findings) {
    Subject subject = new Subject(function, !section.isIr(), section.command());
    Seen before = latest.get(subject);
    Map<Claim, Integer> earlier = before == null ? Map.of() : before.counts;
    Map<Claim, Integer> counts = new HashMap<>();
    for (Diagnostic found : findings) {
      Claim claim =
          new Claim(
              found.code(),
              NUMBER.matcher(Spelling.withoutQuestion(found.message())).replaceAll(""));
      if (counts.merge(claim, 1, Integer::sum) > earlier.getOrDefault(claim, 0)) {
        kept.add(
            new Diagnostic(
                found.span(),
                found.severity(),
                found.code(),
                found.message() + when(section, before),
                found.isDoubt()));
      }
    }
    if (section.kind() == Section.Kind.IR_BLOCKS) {
      // Some blocks do not show that a finding is gone.
      earlier.forEach((claim, count) -> counts.merge(claim, count, Math::max));
    }
    latest.put(subject, new Seen(counts, section));
  }

  /** For a section whose code is that of the last one about the same function. */
  public void repeat(Section section) {
    latest.computeIfPresent(
        new Subject(section.copies().get(0).function(), !section.isIr(), section.command()),
        (subject, seen) -> new Seen(seen.counts, section));
  }

  private static String when(Section section, @Nullable Seen before) {
    Banner banner = section.banner();
    Banner last = before == null ? null : before.section.banner();
    if (banner == null) {
      return "";
    }
    return last != null && banner.followsThePassOf(last)
        ? " (first seen after " + last.pass() + ", before " + banner.pass() + ")"
        : " (first seen " + banner.when() + ")";
  }

  public List<Diagnostic> kept() {
    return kept;
  }
}
