package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.lit.KnownNames;
import mirls.passes.lit.LitFile;
import mirls.passes.lit.Rewrites;
import mirls.passes.release.FileRelease;
import mirls.passes.release.Release;
import mirls.passes.release.Yardstick;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;

/** The modules of a file that is no dump: all are parsed, and their findings are kept by unit. */
final class FileModules implements Modules {

  private final ParsedFile file;
  private final Settings settings;
  private final FileRelease release;
  private final List<ModuleUnits> modules;
  private final int largeUnit;

  /**
   * Empty for a variant, whose RUN and CHECK lines are judged with the file that it is made from.
   */
  private final Optional<LitFile> test;

  static FileModules ofVariant(ParsedFile file, Settings settings, int largeUnit) {
    return new FileModules(file, Optional.empty(), settings, largeUnit);
  }

  FileModules(ParsedFile file, Optional<LitFile> test, Settings settings, int largeUnit) {
    this.file = file;
    this.test = test;
    this.largeUnit = largeUnit;
    this.settings = settings;
    this.release = FileRelease.of(file, settings.stated(), settings.tables().version());
    this.modules = ModuleUnits.allOf(file, settings, release.release(), largeUnit);
  }

  @Override
  public Release release() {
    return release.release();
  }

  @Override
  public List<TargetSpec> targets() {
    return modules.stream()
        .flatMap(module -> module.environment().targets().stream())
        .distinct()
        .toList();
  }

  @Override
  public Stream<ModuleUnits> touching(Span range, Workers workers) {
    return modules.stream().filter(module -> module.module().range().touches(range));
  }

  @Override
  public Stream<ModuleUnits> editable(Span range, Workers workers) {
    return touching(range, workers).filter(it -> !isHidden(it));
  }

  @Override
  public boolean counts(Diagnostic found) {
    return true;
  }

  @Override
  public Report check(Report previous, Workers workers, Consumer<RuntimeException> log) {

    return report(
        index -> new ModuleCheck(modules.get(index), workers, log).since(previous.module(index)),
        workers,
        log);
  }

  @Override
  public Report addAdvice(Report report, Workers workers, Consumer<RuntimeException> log) {
    return report(
        index ->
            new ModuleCheck(modules.get(index), workers, log)
                .addAdvice(Objects.requireNonNull(report.module(index))),
        workers,
        log);
  }

  private Report report(
      IntFunction<ModuleReport> check, Workers workers, Consumer<RuntimeException> log) {
    Yardstick ofFile = new Yardstick(release().major(), settings.tables().version(), "");
    List<Diagnostic> found = new ArrayList<>(file.problems());
    found.replaceAll(ofFile::weigh);
    found.addAll(release.findings());
    ByteOrderMark.in(file).ifPresent(found::add);

    List<ModuleReport> reports = new ArrayList<>();
    for (ModuleUnits module : modules) {
      Areas.IR
          .rules()
          .checkModule(
              module.module().ir(),
              (diagnostic, fixes) -> found.add(module.environment().yardstick().weigh(diagnostic)));
      ForeignTriple.in(file, module).ifPresent(found::add);
      ModuleReport checked = check.apply(reports.size());
      reports.add(checked);
      checked.collect(found);
    }
    if (test.isPresent()) {
      Rewrites rewrites = test.get().rewrites();
      found.removeIf(it -> rewrites.hides(it.span().start()));
      found.addAll(
          new VariantCheck(file, settings, largeUnit, workers, log).findings(rewrites, found));
      List<TargetSpec> targets = targets();
      test.get()
          .findings(new KnownNames(file, settings, release(), () -> targets))
          .forEach(it -> found.add(it.diagnostic()));
    }
    return new Report(found, reports);
  }

  private boolean isHidden(ModuleUnits module) {
    return test.isPresent() && test.get().rewrites().hides(module.module().range().start());
  }
}
