package mirls.passes.types;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.file.Language;
import mirls.grammar.text.Wording;
import mirls.passes.scope.Environment;
import mirls.passes.scope.Scope;
import mirls.passes.tables.ModuleReader;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.TargetSpec;

/**
 * The data layouts that a module is run with. For opt, {@code -data-layout} wins over the module's
 * own, and that over the target's. llc always takes the target's.
 */
public final class Layouts {
  /**
   * One of them.
   *
   * @param origin such as "the module's data layout"
   * @param isSurprising whether it is worth naming, as the module's text does not settle it
   */
  public record InForce(String origin, boolean isSurprising, Types types) {}

  private static final int MOST = 8;

  private final Scope scope;
  private final Optional<String> own;
  private final Map<String, InForce> byText = new LinkedHashMap<>();
  private final List<InForce> all;

  private Layouts(Scope scope) {
    this.scope = scope;
    this.own = scope.symbols().property("datalayout").filter(text -> !text.isEmpty());
    this.all = readers().stream().map(this::of).distinct().limit(MOST).toList();
  }

  public static Layouts of(Scope scope) {
    return Scope.lasting(scope, Layouts.class, Layouts::new);
  }

  /** At least one, in the order of the RUN lines. */
  public List<InForce> all() {
    return all;
  }

  /** For a pass that runs for one target: as opt has it, if a RUN line starts opt. */
  public Types on(Subtarget subtarget) {
    String triple = subtarget.spec().triple();
    return of(readers().stream()
            .filter(reader -> reader.triple().equals(triple))
            .min(Comparator.comparing(ModuleReader::isLlc))
            .orElseGet(() -> readerFor(subtarget.spec())))
        .types;
  }

  /** Each distinct answer to a question, with the layouts that give it. */
  public <T> Map<T, String> answers(Function<Types, T> question) {
    Map<T, String> origins = new LinkedHashMap<>();
    for (InForce layout : all) {
      origins.merge(question.apply(layout.types), layout.origin, (one, two) -> one + " and " + two);
    }
    return origins;
  }

  /** A dump prints the layout that the tool has settled on. */
  private List<ModuleReader> readers() {
    Environment environment = scope.environment();
    if (environment.isDumped() && own.isPresent()) {
      return List.of(new ModuleReader(false, "", ""));
    } else if (!environment.readers().isEmpty()) {
      return environment.readers();
    }
    return List.of(
        readerFor(environment.targets().stream().findFirst().orElse(TargetSpec.UNSPECIFIED)));
  }

  private ModuleReader readerFor(TargetSpec target) {
    boolean isMir = scope.environment().language() == Language.MIR;
    return new ModuleReader(isMir, "", target.inferred() ? "" : target.triple());
  }

  private InForce of(ModuleReader reader) {
    if (!reader.layout().isEmpty()) {
      return named(reader.layout(), "-data-layout=" + Wording.shorten(reader.layout()), true);
    }
    Optional<Subtarget> target = scope.tables().subtarget(new TargetSpec(reader.triple(), "", ""));
    if (own.isPresent() && (!reader.isLlc() || target.isEmpty())) {
      return assumed(own.get(), "the module's data layout", reader.isLlc());
    }
    return target
        .or(() -> scope.subtargets().stream().filter(Subtarget::isInferred).findFirst())
        .map(this::ofTarget)
        .orElseGet(
            () ->
                assumed(
                    "",
                    "LLVM's default data layout",
                    reader.isLlc() || !reader.triple().isEmpty()));
  }

  private InForce assumed(String text, String origin, boolean isStandIn) {
    return named(text, origin + (isStandIn ? ", as the target's is unknown" : ""), isStandIn);
  }

  private InForce ofTarget(Subtarget target) {
    boolean replaces = own.filter(text -> !text.equals(target.dataLayout())).isPresent();
    return named(
        target.dataLayout(),
        (replaces ? "llc's data layout for " : "the data layout of ")
            + Wording.shorten(target.spec().triple()),
        replaces);
  }

  private synchronized InForce named(String text, String origin, boolean isSurprising) {
    return byText.computeIfAbsent(
        text, unused -> new InForce(origin, isSurprising, Types.of(scope).under(text)));
  }
}
