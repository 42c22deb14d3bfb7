package mirls.grammar.dump;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.dump.Section.Kind;
import mirls.grammar.text.Span;
import org.jspecify.annotations.Nullable;

/** Makes sections of what lies between the landmarks of a log. */
final class SectionScanner {
  private final String log;
  private final List<Landmark> landmarks;
  private final List<Section> sections = new ArrayList<>();
  private int next;
  private int done;
  private Span command = Span.at(0);
  private @Nullable Banner lastBanner;

  SectionScanner(String log, List<Landmark> landmarks) {
    this.log = log;
    this.landmarks = landmarks;
  }

  List<Section> scan() {
    while (is(peek(), Landmark.Kind.COMMAND)) {
      command = landmarks.get(next++).span();
    }
    if (peek() == null) {
      endOfListing(new Span(0, log.length()), "");
    } else if (is(peek(), Landmark.Kind.BANNER)) {
      ir(null, new Span(0, upToNext()), Margin.NONE);
    }
    while (next < landmarks.size()) {
      Landmark landmark = landmarks.get(next++);
      switch (landmark.kind()) {
        case BANNER -> banner(landmark);
        case DIFF_PART -> diffPart(landmark);
        case HEAD -> listing(verifierBanner(landmark), landmark, landmark.margin());
        case END ->
            endOfListing(
                new Span(done, landmark.lines().end()),
                landmark.text().substring(ListingLines.END.length()).replaceFirst("\\.$", ""));
        case REPORT -> report(landmark);
        case COMMAND -> command = landmark.span();
      }
      done = Math.max(done, landmark.lines().end());
    }
    return sections;
  }

  private @Nullable Landmark peek() {
    return next < landmarks.size() ? landmarks.get(next) : null;
  }

  private static boolean is(@Nullable Landmark landmark, Landmark.Kind kind) {
    return landmark != null && landmark.kind() == kind;
  }

  private int upToNext() {
    return next < landmarks.size() ? landmarks.get(next).lines().start() : log.length();
  }

  private void banner(Landmark landmark) {
    Banner banner = Banner.read(landmark.span(), landmark.text()).orElse(null);
    if (banner == null) {
      return;
    }
    lastBanner = banner;
    int indent = landmark.margin().indent();
    Span below = new Span(landmark.lines().end(), upToNext());
    Landmark head = peek();
    if (banner.moment() == Banner.Moment.UNCHANGED || banner.moment() == Banner.Moment.UNTOLD) {
      add(banner, Kind.EMPTY, Span.at(below.start()), Margin.NONE, false, List.of());
    } else if (head != null
        && head.kind() == Landmark.Kind.HEAD
        && (landmark.text().startsWith("#") || firstOf(below, indent) == '\n')) {
      next++;
      boolean hasMarks =
          head.margin().hasMarks()
              || (banner.moment() == Banner.Moment.CHANGED && head.margin().indent() == indent + 1);
      listing(banner, head, new Margin(hasMarks ? indent : head.margin().indent(), hasMarks));
    } else {
      boolean hasMarks =
          banner.moment() == Banner.Moment.CHANGED && " +-".indexOf(firstOf(below, indent)) >= 0;
      ir(banner, below, new Margin(indent, hasMarks));
    }
  }

  /** The first character of the first line that is not blank. */
  private char firstOf(Span stretch, int indent) {
    LogLines line = new LogLines(log, stretch, new Margin(indent, false));
    while (line.advance()) {
      if (!line.isBlank()) {
        return line.first();
      }
    }
    return '\n';
  }

  private void diffPart(Landmark landmark) {
    if (lastBanner != null) {
      String name =
          landmark.text().substring(Landmark.DIFF_PART.length()).replaceFirst(" \\*+$", "");
      ir(
          lastBanner.forPart(landmark.span(), name),
          new Span(landmark.lines().end(), upToNext()),
          new Margin(landmark.margin().indent(), true));
    }
  }

  private void ir(@Nullable Banner banner, Span stretch, Margin margin) {
    boolean namesOne =
        banner != null
            && banner.functions().size() == 1
            // Releases before 19 name only the loop.
            && (margin.hasMarks() || banner.subject().startsWith("loop "));
    String function = banner != null && namesOne ? banner.functions().get(0) : "";
    IrExtent extent = new IrExtent(log, stretch, margin, function);
    if (banner != null || extent.kind() != Kind.EMPTY) {
      add(banner, extent.kind(), extent.code(), margin, extent.isCut(), extent.copies());
    }
    // The tool's own output may follow its last dump.
    while (extent.kind() != Kind.EMPTY && extent.code().end() < stretch.end()) {
      Margin plain = new Margin(margin.indent(), false);
      extent = new IrExtent(log, new Span(extent.code().end(), stretch.end()), plain, "");
      if (extent.kind() != Kind.IR_MODULE) {
        return;
      }
      add(null, extent.kind(), extent.code(), plain, extent.isCut(), extent.copies());
    }
  }

  /** The verifier prints the live intervals, if there are any, between its banner and the code. */
  private @Nullable Banner verifierBanner(Landmark head) {
    LogLines line = new LogLines(log, new Span(done, head.lines().start()), head.margin());
    Banner found = null;
    boolean inIntervals = false;
    while (line.advance()) {
      if (line.startsWith("# After ") || line.startsWith("# Before ")) {
        found = Banner.ofVerifier(new Span(line.start(), line.end()), line.text()).orElse(null);
        inIntervals = false;
      } else if (line.startsWith("********** INTERVALS")) {
        inIntervals = true;
      } else if (!inIntervals && !line.isBlank()) {
        found = null;
      }
    }
    return found;
  }

  private void listing(@Nullable Banner banner, Landmark head, Margin margin) {
    // A diff has the head twice where a pass changed the function's properties.
    if (head.margin().hasMarks() && is(peek(), Landmark.Kind.HEAD)) {
      next++;
    }
    boolean isCut = !is(peek(), Landmark.Kind.END);
    int end =
        isCut
            ? endOfCode(new Span(head.lines().end(), upToNext()), margin)
            : landmarks.get(next++).lines().end();
    Span code = new Span(head.lines().start(), end);
    if (banner != null && end == head.lines().end()) {
      // The head is a comment above YAML.
      ir(banner, new Span(code.start(), upToNext()), margin);
    } else if (end > head.lines().end()) {
      String rest = head.text().substring(ListingLines.HEAD.length());
      int colon = rest.endsWith(":") ? rest.length() - 1 : rest.lastIndexOf(": ");
      addListing(banner, colon < 0 ? rest : rest.substring(0, colon), code, margin, isCut);
    }
  }

  private int endOfCode(Span stretch, Margin margin) {
    LogLines line = new LogLines(log, stretch, margin);
    int end = stretch.start();
    while (line.advance()) {
      String text = line.textFrom(line.afterSlotIndex());
      if (line.startsWith("name:") || line.startsWith("---")) {
        break;
      }
      end = !text.isEmpty() && ListingLines.isCode(text) ? line.nextLine() : end;
    }
    return end;
  }

  /** A listing whose head is cut off starts with the first line that only a listing could have. */
  private void endOfListing(Span stretch, String function) {
    LogLines line = new LogLines(log, stretch, Margin.NONE);
    while (line.advance()) {
      String text = line.textFrom(line.afterSlotIndex());
      if (ListingLines.isStatement(text.stripLeading()) || ListingLines.isHeader(text)) {
        Span rest = new Span(line.lineStart(), stretch.end());
        addListing(
            null,
            function,
            new Span(rest.start(), endOfCode(rest, Margin.NONE)),
            Margin.NONE,
            true);
        return;
      }
    }
  }

  private void addListing(
      @Nullable Banner banner, String function, Span code, Margin margin, boolean isCut) {
    Copy copy = new Copy(function, Copy.Shape.MACHINE, log, code, margin);
    add(banner, Kind.LISTING, code, margin, isCut, List.of(copy));
  }

  private void report(Landmark head) {
    VerifierReport report =
        VerifierReport.read(log, new Span(head.lines().start(), upToNext()), head.margin());
    CodeLine instruction = report.instruction();
    // The blank before the instruction leaves room for a block to hold it.
    Span code =
        instruction == null
            ? Span.at(report.span().end())
            : new Span(instruction.span().start() - 1, instruction.span().end());
    sections.add(
        new Section(
            report.span().start(),
            null,
            Kind.REPORT,
            code,
            Margin.NONE,
            true,
            List.of(),
            report,
            command));
    done = report.span().end();
  }

  private void add(
      @Nullable Banner banner,
      Kind kind,
      Span code,
      Margin margin,
      boolean isCut,
      List<Copy> copies) {
    int start =
        banner == null ? code.start() : log.lastIndexOf('\n', banner.span().start() - 1) + 1;
    sections.add(new Section(start, banner, kind, code, margin, isCut, copies, null, command));
    done = code.end();
  }
}
