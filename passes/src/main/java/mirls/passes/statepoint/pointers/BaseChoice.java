package mirls.passes.statepoint.pointers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/** Chooses what a pointer is relocated against: a value that the function has, or a new one. */
final class BaseChoice {
  private final IrFlow flow;
  private final Lineage lineage;
  private final Bases bases;
  private final Map<String, Tracked> byObject = new HashMap<>();

  BaseChoice(IrScope scope) {
    flow = IrFlow.of(scope);
    lineage = Lineage.of(scope);
    bases = Bases.of(scope);
  }

  Tracked track(String name) {
    return new Tracked(Tracked.Kind.ORIGINAL, lineage.original(name), typeOf(name));
  }

  Tracked baseOf(Tracked pointer) {
    return pointer.kind() == Tracked.Kind.ORIGINAL ? baseOf(pointer.name()) : pointer;
  }

  Tracked baseOf(Use input) {
    return input.name().isEmpty() ? constant(input.operand().type()) : baseOf(input.name());
  }

  private Tracked baseOf(String name) {
    return bases.isStart(name)
        ? track(name)
        : byObject.computeIfAbsent(lineage.object(name), this::choose);
  }

  private Tracked choose(String object) {
    List<Use> inputs = lineage.inputs(object);
    if (lineage.is(object, Opcode.GETELEMENTPTR)
        && inputs.size() == 1
        && inputs.get(0).name().isEmpty()) {
      return constant(typeOf(object));
    }
    return bases
        .declared(object)
        .or(() -> bases.isStart(object) ? Optional.of(object) : twin(object))
        .map(this::track)
        .orElseGet(() -> new Tracked(Tracked.Kind.NEW_BASE, object, typeOf(object)));
  }

  /** A phi or select beside a merged pointer that merges its bases. */
  private Optional<String> twin(String merged) {
    Site site = Objects.requireNonNull(lineage.site(merged));
    return flow.blocks().get(site.block()).sites().stream()
        .takeWhile(it -> it.opcode() == Opcode.PHI || it.position() < site.position())
        .map(Site::name)
        .filter(name -> bases.isBaseOf(name, merged))
        .findFirst();
  }

  private Type typeOf(String name) {
    Type type = lineage.type(name);
    if (type == null) {
      throw new Unrepairable("only pointers and vectors of them can be relocated");
    }
    return type;
  }

  /** A constant is in no object that moves, so LLVM gives it the base null. */
  private static Tracked constant(Type type) {
    return new Tracked(
        Tracked.Kind.CONSTANT, type instanceof Type.Vector ? "zeroinitializer" : "null", type);
  }
}
