package mirls.passes.scope;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.target.Subtarget;
import mirls.passes.target.TargetDetection;
import org.jspecify.annotations.Nullable;

/**
 * One unit and its surroundings, for one thread. Findings are cached per unit and shifted when it
 * moves, so they may depend only on the unit's own text and on what is asked here, and a message
 * never holds a line number.
 */
public abstract sealed class Scope permits IrScope, MirScope {
  private final SourceText source;
  private final Environment environment;
  private final IrModule module;
  private final RecordingSymbols symbols;
  private final Workers workers;
  private final Map<Class<?>, Object> derived = new HashMap<>();
  private @Nullable List<Subtarget> subtargets;

  Scope(SourceText source, IrModule module, Environment environment, Workers workers) {
    this.source = source;
    this.environment = environment;
    this.module = module;
    this.symbols = new RecordingSymbols(module);
    this.workers = workers;
  }

  public SourceText source() {
    return source;
  }

  public Settings settings() {
    return environment.settings();
  }

  public Environment environment() {
    return environment;
  }

  /**
   * What the unit is compiled for: one for each distinct RUN line, with the function's own CPU and
   * features applied. None if the target is unknown.
   */
  public List<Subtarget> subtargets() {
    if (subtargets == null) {
      subtargets = TargetDetection.subtargets(environment.targets(), symbols, functionAttributes());
    }
    return subtargets;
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
    return definitionOf(name)
        .flatMap(unused -> module.definition(name))
        .map(entity -> new IrScope(source, module, environment, workers, entity));
  }

  public Symbols symbols() {
    return symbols;
  }

  /** Another function with its body. Any edit in that body then has this unit checked again. */
  public Optional<FunctionDefinition> definitionOf(String name) {
    return symbols.findWithBody(name) instanceof FunctionDefinition it
        ? Optional.of(it)
        : Optional.empty();
  }

  /** Every top-level name, for suggestions. A unit that asks is checked again after every edit. */
  public Set<String> allNames() {
    return symbols.allNames();
  }

  public Reads reads() {
    return symbols.reads();
  }

  /** Call this now and then in a long loop. */
  public void checkCancelled() {
    workers.checkCancelled();
  }

  /** Something computed from the unit, such as its control flow, made once for all who ask. */
  public <T> T derived(Class<T> kind, Supplier<T> compute) {
    Object known = derived.get(kind);
    if (known == null) {
      known = compute.get();
      derived.put(kind, known);
    }
    return kind.cast(known);
  }

  /** The source of a part of a statement. */
  public String text(Placed<?> statement, Node part) {
    return source.slice(statement.span(part));
  }
}
