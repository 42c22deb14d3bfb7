package mirls.passes.analysis;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
import mirls.passes.dump.Novelty;
import mirls.passes.dump.OtherLlvm;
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
  record Key(
      UUID code,
      boolean isCut,
      UUID surroundings,
      Settings settings,
      Release release,
      List<TargetSpec> targets) {}

  /** In characters of code. Between two batches, the check gives way to requests. */
  private static final int BATCH = 1 << 18;

  Report since(Report previous) {
    workers.giveWay();
    List<Section> all = modules.dump().sections();
    Novelty novelty = new Novelty(modules.dump());
    Map<Key, List<Diagnostic>> known = new ConcurrentHashMap<>();
    Map<List<Span>, UUID> surroundings = new ConcurrentHashMap<>();
    List<TargetSpec> targets = sections.targets();
    FirstSightings first = new FirstSightings();
    List<Diagnostic> everywhere = new ArrayList<>();
    for (int start = 0, end = 0; start < all.size(); start = end) {
      List<Integer> fresh = new ArrayList<>();
      for (int length = 0; end < all.size() && (length < BATCH || fresh.size() < 2); end++) {
        if (novelty.isNew(end)) {
          fresh.add(end);
          length += all.get(end).code().length();
        }
      }
      workers.giveWay();
      Iterator<List<Diagnostic>> results =
          workers
              .map(
                  fresh,
                  index ->
                      recall(
                          all.get(index),
                          keyOf(all.get(index), surroundings, targets),
                          previous,
                          known))
              .iterator();
      for (int index = start; index < end; index++) {
        if (Collections.binarySearch(fresh, index) >= 0) {
          List<Diagnostic> own = new ArrayList<>(results.next());
          if (novelty.isUnfinished(index)) {
            own.removeIf(MissingFacts::mayCauseBeforeFinalizing);
          }
          everywhere.addAll(own);
          first.add(all.get(index), own);
        } else if (all.get(index).copies().size() == 1) {
          first.repeat(all.get(index));
        }
      }
    }
    List<Diagnostic> own = OtherLlvm.weigh(modules.dump(), sections.release(), first.kept());
    return Report.ofDump(merge(own, VerifierFindings.in(modules, everywhere, workers)), known);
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
    SearchRation.limit(
            searches ->
                workers.map(
                    units.touching(section.code()),
                    unit -> units.searching(searches).openOnce(unit, workers).driver(log).faults()))
        .forEach(faults -> faults.stream().map(Finding::diagnostic).forEach(found::add));
    if (found.isEmpty()) {
      return found;
    }
    SourceText source = file.source();
    boolean isWhole = !section.isIr() || SectionText.of(source.content(), section).isWhole();
    return found.stream()
        .filter(it -> section.code().touches(it.span().start()))
        .filter(it -> !section.isCut() || source.lineOf(it.span().start()) + 1 < source.lineCount())
        .filter(it -> !MissingFacts.mayCause(section, isWhole, it))
        .filter(
            it ->
                !MissingFacts.isPrivateToBackend(
                    source.slice(source.line(source.lineOf(it.span().start())))))
        .sorted(Comparator.comparingInt(it -> it.span().start()))
        .toList();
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
