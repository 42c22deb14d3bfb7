package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassOutcome;
import mirls.passes.describe.Description;
import mirls.passes.describe.Descriptions;
import mirls.passes.lit.KnownNames;
import mirls.passes.lit.LitFile;
import mirls.passes.release.Release;
import mirls.passes.roles.Explanation;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.Scope;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetSpec;

/** Answers questions about one version of a file. It is immutable: any thread may ask. */
public final class Analysis {
  private static final int LARGE_UNIT = 30_000;

  private final ParsedFile file;
  private final Settings settings;
  private final LitFile test;
  private final Modules modules;
  private final Lazy<List<TargetSpec>> targets = new Lazy<>();
  private final Map<Class<?>, Lazy<Object>> derived = new ConcurrentHashMap<>();

  public Analysis(ParsedFile file, Settings settings) {
    this(file, settings, LARGE_UNIT);
  }

  Analysis(ParsedFile file, Settings settings, int largeUnit) {
    this.file = file;
    this.settings = settings;
    this.test = new LitFile(file);
    this.modules =
        file.dump()
            .<Modules>map(dump -> new DumpSections(file, dump, settings, largeUnit))
            .orElseGet(() -> new FileModules(file, Optional.of(test), settings, largeUnit));
  }

  /** The names that {@link #run} takes, with the language that each pass works on. */
  public static SortedMap<String, Language> passes() {
    SortedMap<String, Language> passes = new TreeMap<>();
    Areas.MIR.passes().forEach(pass -> passes.put(pass.name(), Language.MIR));
    Areas.IR.passes().forEach(pass -> passes.put(pass.name(), Language.IR));
    return passes;
  }

  public ParsedFile file() {
    return file;
  }

  public Settings settings() {
    return settings;
  }

  /** What the file's RUN and CHECK lines say. */
  public LitFile test() {
    return test;
  }

  public KnownNames names() {
    return new KnownNames(file, settings, release(), () -> targets.get(this::targets));
  }

  /** The release of LLVM that the file is for. */
  public Release release() {
    return modules.release();
  }

  /** The distinct targets of the file's modules. */
  public List<TargetSpec> targets() {
    return modules.targets();
  }

  /**
   * Checks the units that changed since an earlier report, or that read something which did. After
   * an edit within a large function, the report awaits {@link #addAdvice}.
   *
   * @param log is told of a rule that failed
   */
  public Report check(Report previous, Workers workers, Consumer<RuntimeException> log) {
    return modules.check(previous, workers, log);
  }

  /** Completes a report of this version with what the passes would do. */
  public Report addAdvice(Report report, Workers workers, Consumer<RuntimeException> log) {
    return modules.addAdvice(report, workers, log);
  }

  /** Something computed from this version, made once for all who ask. */
  public <T> T derived(Class<T> kind, Supplier<T> compute) {
    return kind.cast(derived.computeIfAbsent(kind, unused -> new Lazy<>()).get(compute::get));
  }

  /** The instruction, or the constant expression, at an offset. */
  public Optional<Explanation> explainAt(int offset, Workers workers) {
    return units(Span.at(offset), workers)
        .flatMap(unit -> unit.explainAt(offset).stream())
        .findFirst();
  }

  /** Every instruction that touches a range. */
  public List<Explanation> explainWithin(Span range, Workers workers) {
    return explainEach(range, workers).toList();
  }

  /** The same one by one, as those of a whole file take many times its size. */
  public Stream<Explanation> explainEach(Span range, Workers workers) {
    return units(range, workers).flatMap(unit -> unit.explainWithin(range));
  }

  /** What the word at an offset means: a keyword, an attribute, a type, a literal or a name. */
  public Optional<Description> describeAt(int offset, Workers workers) {
    return scopes(Span.at(offset), workers)
        .flatMap(scope -> Descriptions.at(scope, offset).stream())
        .findFirst();
  }

  /** What the areas add to the hover at an offset. */
  public List<String> notesAt(int offset, Workers workers) {
    return units(Span.at(offset), workers).flatMap(unit -> unit.notes(offset).stream()).toList();
  }

  /**
   * The fixes of the diagnostics that touch a range. A report keeps no fixes, as they would keep
   * their version of the text alive, so this checks the units there again.
   */
  public List<Offer> fixes(Span range, Workers workers, Consumer<RuntimeException> log) {
    Predicate<Span> touched = range::touches;
    Predicate<Span> searches = touched.and(new SearchRation());
    Stream<Offer> inCode =
        units(modules.editable(range, workers).map(it -> it.searching(searches)), range, workers)
            .map(unit -> unit.driver(log))
            .flatMap(driver -> Stream.concat(driver.faults().stream(), driver.advice().stream()))
            .filter(
                found ->
                    found.diagnostic().span().touches(range) && modules.counts(found.diagnostic()))
            .flatMap(
                found -> found.fixes().stream().map(fix -> new Offer(fix, found.diagnostic())));
    Stream<Offer> inTest =
        test.findings(names()).stream()
            .filter(it -> it.diagnostic().span().touches(range))
            .flatMap(it -> it.fixes().stream().map(fix -> new Offer(fix, it.diagnostic())));
    return Stream.concat(inCode, inTest).toList();
  }

  /** The changes on offer at an offset that mend no diagnostic. */
  public List<Offer> assistsAt(int offset, Workers workers) {
    Span at = Span.at(offset);
    return units(modules.editable(at, workers), at, workers)
        .flatMap(unit -> unit.assists(offset).stream())
        .map(fix -> new Offer(fix, null))
        .toList();
  }

  /** False in the parts of a dump that LLVM could not read back. */
  public boolean isEditable(int offset, Workers workers) {
    return file.dump().isEmpty()
        || modules.editable(Span.at(offset), workers).findAny().isPresent();
  }

  /** Whether a pass is of use for some module's target. Where none is named, any pass may be. */
  public boolean fits(String passName, Workers workers) {
    Language language = passes().get(passName);
    Areas<?, ?> areas = language == Language.MIR ? Areas.MIR : Areas.IR;
    return modules
        .editable(new Span(0, file.source().length()), workers)
        .filter(module -> module.module().language() == language)
        // Each further section of a dump would have to be parsed.
        .limit(file.dump().isPresent() ? 1 : Long.MAX_VALUE)
        .anyMatch(module -> areas.fits(passName, module.environment()));
  }

  /**
   * What a pass does to the whole file.
   *
   * @throws mirls.passes.check.PassRefusal if it cannot run on this file
   */
  public PassOutcome run(String passName, Workers workers) {
    List<PassOutcome> outcomes = new ArrayList<>();
    for (ModuleUnits module :
        modules.editable(new Span(0, file.source().length()), workers).toList()) {
      // The IR within MIR only describes what its machine functions were made from.
      if (module.module().language() == passes().get(passName)) {
        List<Placed<?>> units = module.touching(module.module().range());
        outcomes.addAll(workers.map(units, unit -> module.open(unit, workers).run(passName)));
      }
    }
    if (test.rewrites().hidesAny()) {
      outcomes.add(
          new PassOutcome(
              List.of(),
              List.of(),
              List.of("the text that a RUN line rewrites before LLVM reads it is left as it is")));
    }
    if (release().major() != Vocabulary.RELEASE) {
      outcomes.add(
          new PassOutcome(
              List.of(),
              List.of(),
              List.of(
                  "this is the pass of "
                      + Vocabulary.LLVM
                      + ", and the file is for "
                      + release().label())));
    }
    return PassOutcome.sum(outcomes);
  }

  /** The units that touch a range. Within a module, those of IR come first. */
  public Stream<Scope> scopes(Span range, Workers workers) {
    return units(range, workers).map(Unit::scope);
  }

  private Stream<Unit<?>> units(Span range, Workers workers) {
    return units(modules.touching(range, workers), range, workers);
  }

  private static Stream<Unit<?>> units(Stream<ModuleUnits> modules, Span range, Workers workers) {
    return modules.flatMap(
        module -> module.touching(range).stream().map(unit -> module.open(unit, workers)));
  }
}
