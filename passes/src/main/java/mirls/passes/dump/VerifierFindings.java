package mirls.passes.dump;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.dump.Banner;
import mirls.grammar.dump.CodeLine;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.VerifierReport;
import mirls.grammar.file.DumpModules;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Makes a diagnostic of each "Bad machine code" report: on its operand in the listing above, or
 * else in the report itself.
 */
public final class VerifierFindings {
  /** The verifier repeats these words for each of the instructions that print alike. */
  private record Claim(String text, int block, String instruction, int slot, int operand) {
    static Claim of(VerifierReport report) {
      CodeLine named = report.instruction();
      return new Claim(
          report.text(),
          report.block(),
          named == null ? "" : named.text(),
          named == null ? -1 : named.slot(),
          report.operand());
    }
  }

  private final DumpModules modules;
  private final SourceText source;
  private final Workers workers;
  private final Set<Integer> suspectLines;
  private final List<Diagnostic> found = new ArrayList<>();

  private VerifierFindings(DumpModules modules, List<Diagnostic> own, Workers workers) {
    this.modules = modules;
    this.source = modules.dump().source();
    this.workers = workers;
    this.suspectLines = linesOf(own);
  }

  /** Our own findings, which may repeat in each section, help to tell instructions apart. */
  public static List<Diagnostic> in(DumpModules modules, List<Diagnostic> own, Workers workers) {
    VerifierFindings findings = new VerifierFindings(modules, own, workers);
    Section listing = null;
    List<Section> reports = new ArrayList<>();
    for (Section section : modules.dump().sections()) {
      if (section.report() == null
          || (listing != null && !ReportedPlaces.isListingFor(listing, section))) {
        findings.place(listing, reports);
        reports.clear();
        listing = section.kind() == Section.Kind.LISTING ? section : null;
      }
      if (section.report() != null
          && findings.found.size() + reports.size() <= Limits.DIAGNOSTICS) {
        reports.add(section);
      }
    }
    findings.place(listing, reports);
    return findings.found.stream().distinct().toList();
  }

  private Set<Integer> linesOf(List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .map(it -> source.lineOf(it.span().start()))
        .collect(Collectors.toSet());
  }

  private void place(@Nullable Section listing, List<Section> reports) {
    if (listing == null || reports.isEmpty()) {
      reports.forEach(report -> placeInItself(report, ""));
      return;
    }
    ReportedPlaces places = new ReportedPlaces(listing);
    Banner banner = listing.banner();
    String when = banner == null ? "" : " (" + banner.when() + ")";
    Map<Claim, List<Section>> repeats = new LinkedHashMap<>();
    reports.forEach(
        it -> repeats.computeIfAbsent(Claim.of(reportOf(it)), key -> new ArrayList<>()).add(it));
    repeats.values().forEach(same -> place(places, same.get(0), same.size(), when));
  }

  private void place(ReportedPlaces places, Section section, int times, String when) {
    VerifierReport report = reportOf(section);
    List<CodeLine> alike = places.instructionsOf(report);
    if (report.instruction() == null) {
      add(report, spanOfWhole(places, report), when);
    } else if (alike.isEmpty()) {
      placeInItself(section, when);
    } else {
      List<CodeLine> suspect =
          alike.stream()
              .filter(it -> suspectLines.contains(source.lineOf(it.span().start())))
              .toList();
      List<CodeLine> meant = alike.size() > times && !suspect.isEmpty() ? suspect : alike;
      String doubt = meant.size() > times ? "; here, or on an equal instruction of this block" : "";
      meant.stream()
          .limit(times)
          .forEach(line -> add(report, spanIn(places.listing(), line, report), doubt + when));
    }
  }

  private void placeInItself(Section section, String when) {
    VerifierReport report = reportOf(section);
    CodeLine named = report.instruction();
    add(report, named == null ? report.head() : spanIn(section, named, report), when);
  }

  private Span spanOfWhole(ReportedPlaces places, VerifierReport report) {
    return places
        .labelOf(report)
        .map(CodeLine::span)
        .or(
            () ->
                functionOf(places.listing())
                    .flatMap(it -> it.node().entry(it.origin(), "name"))
                    .map(Placed::span))
        .orElse(report.head());
  }

  private Span spanIn(Section section, CodeLine line, VerifierReport report) {
    Span code = line.withoutIndentation();
    return functionOf(section)
        .flatMap(it -> it.node().body().at(it.origin(), code.start()))
        .flatMap(
            it ->
                it.node() instanceof MachineInstruction instruction
                    ? Optional.of(it.span(partOf(instruction, report)))
                    : Optional.empty())
        .orElse(code);
  }

  private static Node partOf(MachineInstruction instruction, VerifierReport report) {
    return Stream.<Node>concat(
            Stream.ofNullable(instruction.operand(report.operand())),
            instruction.operands().stream()
                .filter(
                    it ->
                        it instanceof MachineOperand.Register register
                            && register.name().equals(report.register())))
        .findFirst()
        .orElse(instruction.opcodeWord());
  }

  private Optional<Placed<MachineFunction>> functionOf(Section section) {
    return modules.of(section, workers).machineFunctions().all(0, MachineFunction.class).stream()
        .findFirst();
  }

  private void add(VerifierReport report, Span span, String ending) {
    found.add(Diagnostic.error(span, Code.LLVM_VERIFY, report.text() + ending));
  }

  private static VerifierReport reportOf(Section section) {
    return Objects.requireNonNull(section.report());
  }
}
