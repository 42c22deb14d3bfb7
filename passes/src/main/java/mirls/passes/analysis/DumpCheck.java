package mirls.passes.analysis;

import mirls.grammar.text.Code;
import mirls.passes.release.Yardstick;
import java.util.BitSet;
import mirls.passes.dump.Unfinished;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.dump.Copy;
import mirls.grammar.dump.ModuleFacts;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.SectionText;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Finding;
import mirls.passes.dump.FirstSightings;
import mirls.passes.dump.MissingFacts;
import mirls.passes.dump.VerifierFindings;
import mirls.passes.release.Release;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;

/**
 * Checks each section of a dump that differs from the last about its function. Only the findings
 * are kept, so no more than a few sections are held in memory. A dump records what passes did, and
 * gets no hints on what they would do.
 */
record DumpCheck(
    ParsedFile file,
    DumpModules modules,
    DumpSections sections,
    Settings settings,
    Workers workers,
    Consumer<RuntimeException> log) {

  /** All that the findings of a section depend on, with digests for the texts. */
  record Key(UUID code, boolean isCut, UUID surroundings, Settings settings, Release release, List<TargetSpec> targets) {}

  private record Subject(String function, Copy.Shape shape, boolean isUnfinished) {}

  Report since(Report previous) {
    List<Section> all = modules.dump().sections();
    Map<Subject, Section> last = new HashMap<>();
    List<Boolean> isNew = new ArrayList<>();
    BitSet unfinished = Unfinished.among(all);
 boolean hasBanners = all.stream().anyMatch(it -> it.banner() != null);
    for (int index = 0; index < all.size(); index++) {
      boolean isChecked = isChecked(index, hasBanners);
      boolean repeats = isChecked && repeats(all.get(index), unfinished.get(index), last);
      isNew.add(isChecked && (!repeats || isReportedOn(index)));
    }
    Map<Key, List<Diagnostic>> known = new ConcurrentHashMap<>();
    Map<List<Span>, UUID> surroundings = new ConcurrentHashMap<>();
    List<TargetSpec> targets = sections.targets();
    List<List<Diagnostic>> own =
        workers.map(
            IntStream.range(0, all.size()).boxed().toList(),
            index ->
                isNew.get(index)
                    ? recall(all.get(index), keyOf(all.get(index), surroundings, targets), previous, known)
                    : List.of());
    FirstSightings first = new FirstSightings();
    for (int index = 0; index < all.size(); index++) {
      if (isNew.get(index)) {
        first.add(all.get(index), unfinished.get(index) ? own.get(index).stream().filter(it -> !MissingFacts.mayCauseBeforeFinalizing(it)).toList() : own.get(index));
      } else if (all.get(index).copies().size() == 1) {
        first.repeat(all.get(index));
      }
    }
    List<Diagnostic> reported =
        VerifierFindings.in(modules, own.stream().flatMap(List::stream).toList(), workers);
    return Report.ofDump(merge(doubted(first.kept()), reported), known);
  }

  /** Between banners, a listing that has none is the chatter of a pass that is half done. */
  private boolean isChecked(int index, boolean hasBanners) {
    Section section = modules.dump().sections().get(index);
    boolean isChatter =
        section.kind() == Section.Kind.LISTING
            && section.banner() == null
            && (hasBanners || modules.dump().hasDebugOutput())
            && !isReportedOn(index);
    return section.code().length() > 0 && section.report() == null && !isChatter;
  }

  private boolean isReportedOn(int index) {
    List<Section> all = modules.dump().sections();
    return index + 1 < all.size() && all.get(index + 1).report() != null;
  }

  private static boolean repeats(Section section, boolean isUnfinished, Map<Subject, Section> last) {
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

  private Key keyOf(Section section, Map<List<Span>, UUID> surroundings, List<TargetSpec> targets) {
    SourceText source = file.source();
    Span context = modules.contextOf(section).map(Section::code).orElse(Span.at(0));
    return new Key(
        digest(source.slice(section.code())),
        section.isCut(),
        surroundings.computeIfAbsent(
            List.of(context, section.command()),
            unused -> digest(source.slice(section.command()) + source.slice(context))),
        settings,
        sections.release(),
        targets);
  }

  private static UUID digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8));
  }

  private List<Diagnostic> recall(
      Section section, Key key, Report previous, Map<Key, List<Diagnostic>> known) {
    int origin = section.code().start();
    List<Diagnostic> found =
        Optional.ofNullable(known.get(key))
            .or(() -> previous.section(key))
            .orElseGet(() -> check(section).stream().map(it -> it.shift(-origin)).toList());
    known.put(key, found);
    return found.stream().map(it -> it.shift(origin)).toList();
  }

  /** In source order. */
  private List<Diagnostic> check(Section section) {
    ModuleUnits units = sections.open(section, workers);
    List<Diagnostic> found = new ArrayList<>(units.module().problems());
    found.replaceAll(units.environment().yardstick()::weigh);
    Areas.IR.rules().checkModule(units.module().ir(), (diagnostic, fixes) -> found.add(diagnostic));
    ForeignTriple.in(file, units).ifPresent(found::add);
    workers
        .map(units.touching(section.code()), unit -> units.openOnce(unit, workers).driver(log).faults())
        .forEach(faults -> faults.stream().map(Finding::diagnostic).forEach(found::add));
    if (found.isEmpty()) {
      return found;
    }
    SourceText source = file.source();
 boolean isWhole = !section.isIr() || SectionText.of(source.content(), section).isWhole();
    return found.stream()
        .filter(it -> section.code().touches(it.span().start()))
        .filter(it -> !MissingFacts.mayCause(section, isWhole, it))
 .filter(it -> !MissingFacts.isPrivateToBackend(source.slice(source.line(source.lineOf(it.span().start())))))
        .sorted(Comparator.comparingInt(it -> it.span().start()))
        .toList();
  }

  /** LLVM prints no name that it lacks, and selects instructions by its own tables. */
  private List<Diagnostic> doubted(List<Diagnostic> own) {
    boolean isForeign = own.stream().anyMatch(it -> it.code().toString().startsWith("mir.unknown-") || isMisselected(it));
    return !isForeign ? own : own.stream().map(Yardstick::doubtIfOfTables).toList();
  }

  private boolean isMisselected(Diagnostic found) {
    return sections.release().source() == Release.Source.DEFAULT
        && (found.code() == Code.MIR_OPERAND_COUNT || found.code() == Code.MIR_REGISTER_CLASS)
        && modules.dump().sectionAt(found.span().start()).map(Section::banner).filter(it -> it.pass().endsWith("-isel")).isPresent();
  }

  /** One mistake gives one diagnostic, and LLVM's word settles it. */
  private List<Diagnostic> merge(List<Diagnostic> own, List<Diagnostic> reported) {
    SourceText source = file.source();
    Set<Integer> lines =
        reported.stream().map(it -> source.lineOf(it.span().start())).collect(Collectors.toSet());
    List<Diagnostic> all = new ArrayList<>(reported);
    own.stream().filter(it -> !lines.contains(source.lineOf(it.span().start()))).forEach(all::add);
    return all;
  }
}
