package mirls.passes.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.ListingLines;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.VerifierReport;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;

/** The lines of one listing that the reports below it name. */
public final class ReportedPlaces {
  private static final Pattern LABEL = Pattern.compile("\\s*bb\\.(\\d{1,9})\\b");

  /** Metadata may be numbered anew for a report. */
  private static final Pattern TAIL = Pattern.compile(",? debug-location .*| :: .*|;.*|(?<=!)\\d+");

  private static final List<UnaryOperator<String>> SPELLINGS =
      List.of(UnaryOperator.identity(), text -> TAIL.matcher(text).replaceAll(""));

  private record Key(int block, String text) {}

  private final Section listing;
  private final Map<CodeLine, Integer> positions = new HashMap<>();
  private final Map<Integer, CodeLine> labels = new HashMap<>();
  private final List<Map<Key, List<CodeLine>>> instructions = new ArrayList<>();

  public ReportedPlaces(Section listing) {
    this.listing = listing;
    SPELLINGS.forEach(unused -> instructions.add(new HashMap<>()));
    int block = -1;
    int position = 0;
    for (CodeLine line : listing.copies().get(0).lines()) {
      Matcher label = LABEL.matcher(line.text());
      if (label.lookingAt()) {
        block = Integer.parseInt(label.group(1));
        labels.put(block, line);
        position = 0;
      } else if (ListingLines.isInstruction(line.text())) {
        positions.put(line, position++);
        for (int way = 0; way < SPELLINGS.size(); way++) {
          instructions
              .get(way)
              .computeIfAbsent(key(block, line, way), it -> new ArrayList<>(1))
              .add(line);
        }
      }
    }
  }

  /** From an offset in a report, the instruction or else the block that it names. */
  public static List<Span> ledToFrom(Dump dump, int offset) {
    Section own = dump.sectionAt(offset).orElse(null);
    VerifierReport report = own == null ? null : own.report();
    if (own == null || report == null) {
      return List.of();
    }
    Section above = dump.sections().get(dump.indexAboveReportsAt(offset));
    if (!isListingFor(above, own)) {
      return List.of();
    }
    ReportedPlaces places = new ReportedPlaces(above);
    SourceText source = dump.source();
    boolean isOnBlock = source.slice(source.line(source.lineOf(offset))).contains("- basic block:");
    List<CodeLine> lines =
        isOnBlock || report.instruction() == null
            ? places.labelOf(report).stream().toList()
            : places.instructionsOf(report);
    return lines.stream().map(CodeLine::withoutIndentation).toList();
  }

  static boolean isListingFor(Section listing, Section report) {
    return listing.kind() == Section.Kind.LISTING
        && (listing.machineFunction().isEmpty()
            || report.machineFunction().isEmpty()
            || listing.machineFunction().equals(report.machineFunction()));
  }

  Section listing() {
    return listing;
  }

  /** Several if a block has the same instruction twice, and no slot indexes to tell them apart. */
  List<CodeLine> instructionsOf(VerifierReport report) {
    CodeLine named = report.instruction();
    for (int way = 0; named != null && way < SPELLINGS.size(); way++) {
      // The label of the first block may be cut off.
      int block = labels.containsKey(report.block()) ? report.block() : -1;
      List<CodeLine> alike = instructions.get(way).getOrDefault(key(block, named, way), List.of());
      List<CodeLine> atSlot = alike.stream().filter(it -> it.slot() == named.slot()).toList();
      if (!alike.isEmpty()) {
        return atSlot.isEmpty() ? alike : atSlot;
      }
    }
    return List.of();
  }

  /** Where in their block those instructions are. */
  public List<Integer> positionsOf(VerifierReport report) {
    return instructionsOf(report).stream().map(it -> positions.getOrDefault(it, 0)).toList();
  }

  Optional<CodeLine> labelOf(VerifierReport report) {
    return Optional.ofNullable(labels.get(report.block()));
  }

  private static Key key(int block, CodeLine line, int way) {
    String text = ListingLines.withoutBundleBrace(line.text().strip());
    return new Key(block, SPELLINGS.get(way).apply(text));
  }
}
