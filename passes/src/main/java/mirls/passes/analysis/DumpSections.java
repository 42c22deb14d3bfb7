package mirls.passes.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.dump.Dump;
import mirls.grammar.dump.Section;
import mirls.grammar.dump.SectionText;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Recent;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.release.LogRelease;
import mirls.passes.release.Release;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.Settings;
import mirls.passes.tables.DumpTargets;
import mirls.passes.tables.TargetSpec;

/** The sections of a dump. Each is parsed and given its environment only when it is needed. */
final class DumpSections implements Modules {
  private static final int KEPT_OPEN = 4;

  private final ParsedFile file;
  private final DumpModules modules;
  private final Dump dump;
  private final Settings settings;
  private final int largeUnit;
  private final DumpTargets targets;
  private final Lazy<Release> release = new Lazy<>();
  private final Recent<Span, ModuleUnits> recent = new Recent<>(KEPT_OPEN);

  DumpSections(ParsedFile file, DumpModules modules, Settings settings, int largeUnit) {
    this.file = file;
    this.modules = modules;
    this.dump = modules.dump();
    this.settings = settings;
    this.largeUnit = largeUnit;
    this.targets = new DumpTargets(modules);
  }

  @Override
  public Release release() {
    return release.get(
        () -> settings.stated().orElseGet(() -> LogRelease.of(dump, settings.tables().version())));
  }

  /** That of the last machine code, which tells most, or else of the first IR. */
  @Override
  public List<TargetSpec> targets() {
    Optional<Section> telling =
        dump.sections().stream()
            .filter(Section::isMachineCode)
            .reduce((earlier, later) -> later)
            .or(() -> dump.sections().stream().filter(it -> it.code().length() > 0).findFirst());
    return telling.map(it -> open(it, Workers.INLINE).environment().targets()).orElse(List.of());
  }

  @Override
  public Stream<ModuleUnits> touching(Span range, Workers workers) {
    return withCode(range).map(section -> kept(section, workers));
  }

  @Override
  public Stream<ModuleUnits> editable(Span range, Workers workers) {
    return withCode(range)
        .filter(it -> it.kind() == Section.Kind.MIR || (it.isIr() && isPlainFunctions(it)))
        .map(section -> kept(section, workers));
  }

  private boolean isPlainFunctions(Section section) {
    SectionText text = SectionText.of(dump.source().content(), section);
    return section.kind() != Section.Kind.IR_BLOCKS && text.isPlain() && text.isWhole();
  }

  private Stream<Section> withCode(Span range) {
    return dump.touching(range).filter(section -> section.code().length() > 0);
  }

  @Override
  public boolean counts(Diagnostic found) {
    return found.severity() != Severity.HINT;
  }

  private ModuleUnits kept(Section section, Workers workers) {
    return recent.get(section.code(), 1, () -> open(section, workers));
  }

  ModuleUnits open(Section section, Workers workers) {
    ParsedModule module = modules.of(section, workers);
    return ModuleUnits.of(
        dump.source(),
        module,
        dump.commandOf(section).stream().toList(),
        tables -> targets.detect(tables, settings.target(), section, module),
        settings,
        release(),
        largeUnit);
  }

  @Override
  public Report check(Report previous, Workers workers, Consumer<RuntimeException> log) {
    return new DumpCheck(file, modules, this, settings, workers, log).since(previous);
  }

  @Override
  public Report addAdvice(Report report, Workers workers, Consumer<RuntimeException> log) {
    return report;
  }
}
