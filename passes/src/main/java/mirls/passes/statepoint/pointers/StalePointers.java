package mirls.passes.statepoint.pointers;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Limits;
import mirls.passes.flow.Graph;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * Knows which gc pointers are stale where. A GEP, bitcast or phi of a stale pointer is harmless
 * itself, but its result is stale from birth.
 */
final class StalePointers {
  private final IrFlow flow;
  private final Types types;
  private final StatepointsSinceDefinition sinceDefinition;
  private final PointerOrigins origins;
  private final Map<Type, Boolean> holdsGcPointer = new HashMap<>();
  private final Map<String, Site> bornStale = new HashMap<>();
  private final Set<String> mixed = new HashSet<>();

  /** The function's graph must be sound. */
  StalePointers(IrScope scope) {
    flow = IrFlow.of(scope);
    types = Types.of(scope);
    sinceDefinition = StatepointsSinceDefinition.ofTakenEdges(flow);
    origins = new PointerOrigins(flow);
    List<Site> passers = flow.sites().stream().filter(this::passesOn).toList();
    settle(passers, this::becomesStale);
    settle(passers, this::becomesMixed);
  }

  /** To LLVM, a value that is made from null alone is a fresh pointer until the next statepoint. */
  boolean countsAsNull(Use use) {
    Local value = flow.local(use.name());
    return origins.of(use.operand().value()) == PointerOrigins.Origin.NULL
        && (value == null || sinceDefinition.between(value, use.site()) != null);
  }

  /** Whether an instruction merely derives a pointer, which is no use of it yet. */
  boolean passesOn(Site site) {
    Opcode opcode = site.opcode();
    return opcode == Opcode.GETELEMENTPTR || opcode == Opcode.BITCAST || opcode == Opcode.PHI;
  }

  private boolean isBornStale(String name) {
    return bornStale.containsKey(name);
  }

  /** Whether a value is stale on some paths and fresh on others, so that no comparison holds. */
  boolean isMixed(Operand operand) {
    return operand.value() instanceof Value.Local local && mixed.contains(local.name());
  }

  /** The statepoint that made an operand stale; null if it is fresh or cannot move. */
  @Nullable Site cause(Use use) {
    Site moved = mover(use);
    return moved != null || movable(use) == null ? moved : bornStale.get(use.name());
  }

  /** The statepoint between the operand's own definition and this use of it, if there is one. */
  @Nullable Site mover(Use use) {
    Local value = movable(use);
    if (value == null) {
      return null;
    }
    return use.site().opcode() == Opcode.PHI
        ? sinceDefinition.beforeEndOf(value, flow.incomingBlock(use))
        : sinceDefinition.between(value, use.site());
  }

  /** Whether an operand is a pointer into the heap, in code that can run. */
  boolean mayMove(Use use) {
    return movable(use) != null;
  }

  /** The stale operands that a value was made from. */
  List<Use> staleInputs(String name) {
    Local value = isBornStale(name) ? flow.local(name) : null;
    return value == null || value.site() == null
        ? List.of()
        : inputs(value.site()).filter(use -> cause(use) != null).toList();
  }

  private @Nullable Local movable(Use use) {
    Graph graph = sinceDefinition.graph();
    boolean runs = graph.isReachable(use.site().block());
    if (runs && use.site().opcode() == Opcode.PHI) {
      int from = flow.incomingBlock(use);
      runs =
          from >= 0
              && graph.isReachable(from)
              && graph.successors(from).contains(use.site().block());
    }
    return runs
            && use.operand().value() instanceof Value.Local local
            && holdsGcPointer(use.operand().type(), 0)
            && origins.of(local) == PointerOrigins.Origin.HEAP
        ? flow.local(local.name())
        : null;
  }

  private void settle(List<Site> passers, Predicate<Site> changes) {
    Deque<Site> open = new ArrayDeque<>(passers);
    while (!open.isEmpty()) {
      Site site = open.poll();
      if (changes.test(site)) {
        flow.uses(site.name()).stream().map(Use::site).filter(this::passesOn).forEach(open::add);
      }
    }
  }

  private boolean becomesStale(Site site) {
    if (isBornStale(site.name())) {
      return false;
    }
    inputs(site)
        .map(this::cause)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(cause -> bornStale.put(site.name(), cause));
    return isBornStale(site.name());
  }

  private boolean becomesMixed(Site site) {
    return isBornStale(site.name())
        && !mixed.contains(site.name())
        && inputs(site).anyMatch(use -> cause(use) == null || isMixed(use.operand()))
        && mixed.add(site.name());
  }

  private Stream<Use> inputs(Site site) {
    return site.uses().stream().filter(this::mayMove);
  }

  private boolean holdsGcPointer(Type type, int depth) {
    Boolean known = holdsGcPointer.putIfAbsent(type, false);
    if (known != null || depth > Limits.NESTING) {
      return known != null && known;
    }
    Type body = types.body(type);
    boolean holds =
        body.scalar().equals(GcProjection.GC_POINTER)
            || (body instanceof Type.Array array && holdsGcPointer(array.element(), depth + 1))
            || (body instanceof Type.Struct struct
                && struct.fields().stream().anyMatch(it -> holdsGcPointer(it, depth + 1)));
    holdsGcPointer.put(type, holds);
    return holds;
  }
}
