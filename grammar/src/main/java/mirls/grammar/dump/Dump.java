package mirls.grammar.dump;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** The index of a log that holds dumps or reports. Nothing in it has been parsed. */
public final class Dump {
  private static final Pattern RUN_LINE = Pattern.compile("[;#]+ *RUN: (?!at line)");

  private final SourceText source;
  private final List<Section> sections;
  private final Span firstCommand;

  private Dump(SourceText source, List<Landmark> landmarks) {
    this.source = source;
    this.sections = List.copyOf(new SectionScanner(source.content(), landmarks).scan());
    this.firstCommand =
        landmarks.stream()
            .filter(it -> it.kind() == Landmark.Kind.COMMAND)
            .map(Landmark::span)
            .findFirst()
            .orElse(Span.at(0));
  }

  /** Absent for an ordinary file, though it may quote a banner or two in its comments. */
  public static Optional<Dump> of(SourceText text) {
    SourceText source = Landmark.mayBeIn(text) ? withPlainBlanks(text) : text;
    List<Landmark> landmarks = Landmark.all(source);
    long banners = landmarks.stream().filter(it -> it.kind() == Landmark.Kind.BANNER).count();
    boolean hasReport = landmarks.stream().anyMatch(it -> it.kind() == Landmark.Kind.REPORT);
    boolean mayBeOne;
    if (banners > 0 || hasReport) {
      mayBeOne = hasReport || banners > 1 || !isLitTest(source);
    } else {
      mayBeOne =
          (!landmarks.isEmpty() || source.find("; predecessors: %bb.", 0) >= 0)
              && source.find("body:", 0) < 0
              && source.find("define ", 0) < 0;
      mayBeOne |= landmarks.stream().anyMatch(it -> isFollowedByCode(source, it));
    }
    return mayBeOne
        ? Optional.of(new Dump(source, landmarks)).filter(it -> !it.sections.isEmpty())
        : Optional.empty();
  }

  /** The sections of any text, such as a stretch of a log that is too large to hold. */
  public static Dump ofPart(SourceText text) {
    SourceText source = withPlainBlanks(text);
    return new Dump(source, Landmark.all(source));
  }

  /**
   * A build's progress ends its lines with a carriage return alone, and a web page has no-break
   * spaces. Every offset and line stays.
   */
  private static SourceText withPlainBlanks(SourceText source) {
    String text = source.content();
    int lone = text.indexOf('\r');
    while (lone >= 0 && text.startsWith("\n", lone + 1)) {
      lone = text.indexOf('\r', lone + 1);
    }
    return lone < 0 && text.indexOf('\u00A0') < 0
        ? source
        : new SourceText(text.replace('\u00A0', ' ').replace("\r\n", " \n").replace('\r', '\n'));
  }

  private static boolean isLitTest(SourceText source) {
    int at = source.find("RUN:", 0);
    return at >= 0 && RUN_LINE.matcher(source.slice(source.line(source.lineOf(at)))).lookingAt();
  }

  /** In YAML, the head of a listing is a comment, and what follows it is none of a listing's. */
  private static boolean isFollowedByCode(SourceText source, Landmark head) {
    LogLines line =
        new LogLines(
            source.content(), new Span(head.lines().end(), source.length()), head.margin());
    while (head.kind() == Landmark.Kind.HEAD && line.advance()) {
      if (!line.isBlank()) {
        String text = line.textFrom(line.afterSlotIndex());
        return ListingLines.isHeader(text) || text.startsWith("bb.");
      }
    }
    return false;
  }

  public SourceText source() {
    return source;
  }

  public List<Section> sections() {
    return sections;
  }

  /** Whether a command line stands between a section and the one before it. */
  public boolean startsRun(int index) {
    Span command = sections.get(index).command();
    return command.length() > 0
        && (index == 0 || !command.equals(sections.get(index - 1).command()));
  }

  /** How many sections stay as they are whatever text follows. */
  public int settledSections() {
    int count = Math.max(0, sections.size() - 1);
    while (count > 0
        && source.content().startsWith(Landmark.DIFF_PART, bannerStart(sections.get(count)))) {
      count--;
    }
    return count;
  }

  private static int bannerStart(Section section) {
    Banner banner = section.banner();
    return banner == null ? section.start() : banner.span().start();
  }

  /** The start of a line after those sections. The text from there on gives all the others. */
  public int settledLength() {
    int count = settledSections();
    if (sections.isEmpty()) {
      // A verifier's banner may be waiting for its listing, or a command for its output.
      return source.content().lastIndexOf('\n', source.length() / 2) + 1;
    }
    Section open = sections.get(count);
    return source
            .content()
            .lastIndexOf('\n', (startsRun(count) ? open.command().start() : open.start()) - 1)
        + 1;
  }

  /** Whether it has the headings of {@code -debug}. */
  public boolean hasDebugOutput() {
    return source.find("********** ", 0) >= 0;
  }

  /** The index of the last section that starts at or before an offset, or -1. */
  public int indexAt(int offset) {
    int low = 0;
    int high = sections.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sections.get(middle).start() <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  /** As {@link #indexAt}, but from a report it goes up to the section that the report is about. */
  public int indexAboveReportsAt(int offset) {
    int index = indexAt(offset);
    while (index > 0 && sections.get(index).report() != null) {
      index--;
    }
    return index;
  }

  /** The section whose banner, code or report holds an offset. */
  public Optional<Section> sectionAt(int offset) {
    int index = indexAt(offset);
    return index < 0
        ? Optional.empty()
        : Optional.of(sections.get(index))
            .filter(it -> offset < it.end() || it.end() == source.length());
  }

  /** The sections that touch a range. */
  public Stream<Section> touching(Span range) {
    return sections.subList(Math.max(0, indexAt(range.start())), indexAt(range.end()) + 1).stream()
        .filter(it -> it.code().touches(range));
  }

  /**
   * The command that printed a section, if the log shows it: under a prompt above, or in the report
   * of a crash below.
   */
  public Optional<RunLine> commandOf(Section section) {
    Span line = section.command().length() > 0 ? section.command() : firstCommand;
    boolean isOwn =
        line.length() > 0
            && (line.start() < section.start()
                || source.slice(line).contains("Program arguments:"));
    return isOwn ? Optional.of(RunLine.of(source, line)) : Optional.empty();
  }
}
