package mirls.passes.scope;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.release.Yardstick;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.TargetDetection;
import org.jspecify.annotations.Nullable;

/**
 * One unit and its surroundings, for one request. Findings are cached per unit and shifted when it
 * moves, so they may depend only on the unit's own text and on what is asked here, and a message
 * never holds a line number.
 */
public abstract sealed class Scope permits IrScope, MirScope {
  private final SourceText source;
  private final Environment environment;
  private final Memo memo;
  private final Workers workers;
  private final Predicate<Span> searches;
  private final Lazy<List<Subtarget>> subtargets = new Lazy<>();
  private @Nullable Set<String> blamed;
  private int bodyReads;
  private int blames;

  Scope(
      SourceText source,
      Memo memo,
      Environment environment,
      Workers workers,
      Predicate<Span> searches) {
    this.searches = searches;
    this.source = source;
    this.environment = environment;
    this.memo = memo;
    this.workers = workers;
  }

  public SourceText source() {
    return source;
  }

  public Settings settings() {
    return environment.settings();
  }

  public LlvmTables tables() {
    return settings().tables();
  }

  public Yardstick yardstick() {
    return environment.yardstick();
  }

  public Environment environment() {
    return environment;
  }

  /**
   * What the unit is compiled for: one for each distinct RUN line, with the function's own CPU and
   * features applied. None if the target is unknown.
   */
  public List<Subtarget> subtargets() {
    return subtargets.get(this, Scope::findSubtargets);
  }

  private List<Subtarget> findSubtargets() {
    return TargetDetection.subtargets(
        tables(), environment.targets(), symbols(), functionAttributes());
  }

  /** Whether the unit's IR function has an attribute. A string's name keeps its quotes. */
  public boolean hasAttribute(String name) {
    return symbols().attribute(functionAttributes(), name).isPresent();
  }

  private List<Attribute> functionAttributes() {
    Optional<Signature> signature =
        this instanceof MirScope mir
            ? mir.irSignature()
            : Optional.ofNullable(((IrScope) this).signature());
    return signature.map(Signature::suffixes).orElse(List.of());
  }

  /** Where the statement that touches an offset starts; the offset itself outside statements. */
  public abstract int startOfStatementAt(int offset);

  /** For a look into another entity. What it reads there is not recorded here. */
  Optional<IrScope> scopeOf(String name) {
    return memo.symbols
        .definition(name)
        .filter(entity -> entity.node() instanceof FunctionDefinition)
        .map(
            entity ->
                new IrScope(
                    source, new Memo(memo.module), environment, Workers.INLINE, searches, entity));
  }

  public Symbols symbols() {
    return memo.symbols;
  }

  /** Another function with its body. Any edit in that body then has this unit checked again. */
  public Optional<FunctionDefinition> definitionOf(String name) {
    return memo.symbols
        .definition(name)
        .map(Placed::node)
        .filter(FunctionDefinition.class::isInstance)
        .map(FunctionDefinition.class::cast);
  }

  /** Any top-level entity, with its place in the file. */
  public Optional<Placed<Entity>> placeOf(String name) {
    return memo.symbols.definition(name);
  }

  /** Every top-level name, for suggestions. */
  public Set<String> allNames() {
    return memo.symbols.allNames();
  }

  /** The names of the module's named metadata, such as {@code !llvm.ident}. */
  public List<String> lists() {
    return memo.symbols.lists();
  }

  public Reads reads() {
    return memo.symbols.reads();
  }

  /** Whether all known names may be searched for those near this one. Ask once for each search. */
  public boolean maySearchNear(Span unknown) {
    return searches.test(unknown);
  }

  /** Call this now and then in a long loop. */
  public void checkCancelled() {
    workers.checkCancelled();
  }

  /**
   * Something computed from the unit, such as its control flow, made once for all who ask. Other
   * threads and later requests may get it too, so it must not check this scope for cancellation
   * once it is made.
   */
  public <T> T derived(Class<T> kind, Supplier<T> compute) {
    readBody();
    return memo.derived(kind, compute);
  }

  /**
   * The same for something that an edit of another statement cannot change for the one that asks.
   */
  public <T> T lasting(Class<T> kind, Supplier<T> compute) {
    int before = bodyReads;
    T value = memo.derived(kind, compute);
    bodyReads = before;
    return value;
  }

  /** As {@link #derived}, for a caller so frequent that making a lambda each time would show. */
  public static <S extends Scope, T> T derived(S scope, Class<T> kind, Function<S, T> compute) {
    ((Scope) scope).readBody();
    return lasting(scope, kind, compute);
  }

  /** Likewise for {@link #lasting}. */
  public static <S extends Scope, T> T lasting(S scope, Class<T> kind, Function<S, T> compute) {
    T known = ((Scope) scope).memo.known(kind);
    return known != null ? known : scope.lasting(kind, () -> compute.apply(scope));
  }

  /**
   * The names and facts that the rules about statements have reported so far, for those that report
   * only the first mention. Ask only once there is something to report.
   */
  public Set<String> blamed() {
    blames++;
    if (blamed == null) {
      blamed = new HashSet<>();
    }
    return blamed;
  }

  /** How often {@link #blamed} was asked. */
  public int blames() {
    return blames;
  }

  /** False only in an excerpt, for a local name whose definition or uses may be left out. */
  public boolean hasEveryMentionOf(String name) {
    return memo.wholeNames.test(name);
  }

  public boolean isExcerpt() {
    return !hasEveryMentionOf("");
  }

  /** Grows with each look beyond the header and the statement at hand. */
  public int bodyReads() {
    return bodyReads;
  }

  void readBody() {
    bodyReads++;
  }

  /** The source of a part of a statement. */
  public String text(Placed<?> statement, Node part) {
    return source.slice(statement.span(part));
  }
}
