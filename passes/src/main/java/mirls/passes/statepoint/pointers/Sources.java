package mirls.passes.statepoint.pointers;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.scope.IrScope;

/**
 * Finds the parameters, loads and calls whose objects each pointer may lead into. Optimisation puts
 * equal values for one another, so whatever could be such a stand-in makes the answer unknown.
 */
final class Sources {
  private static final int MOST = 16;
  private static final String CONSTANT = "";
  private static final String UNKNOWN = "?";

  private final Lineage lineage;
  private final Map<String, Set<String>> sources = new HashMap<>();
  private final Map<String, String> firstLoads = new HashMap<>();
  private final Set<String> compared = new HashSet<>();

  Sources(IrScope scope) {
    lineage = Lineage.of(scope);
    Bases bases = Bases.of(scope);
    for (String name : lineage.pointers()) {
      List<Use> inputs = lineage.inputs(name);
      if (bases.declared(name).isPresent() || !isTransparent(name)) {
        spread(name, UNKNOWN);
      } else if (inputs.isEmpty()) {
        spread(name, sourceOf(scope, name));
      } else if (inputs.stream().anyMatch(use -> lineage.type(use.name()) == null)) {
        spread(name, CONSTANT);
      }
    }
    for (Site site : IrFlow.of(scope).sites()) {
      if (site.opcode() == Opcode.ICMP) {
        String left = Binary.of(site).left().name();
        String right = Binary.of(site).right().name();
        if (!left.isEmpty()
            && !right.isEmpty()
            && !lineage.object(left).equals(lineage.object(right))) {
          compared.addAll(of(left));
          compared.addAll(of(right));
        }
      }
    }
  }

  /** What a derived pointer may come from and a base never does; empty if that is not certain. */
  List<String> missedBy(String base, String derived) {
    Set<String> ofBase = of(base);
    Set<String> ofDerived = of(derived);
    if (!isKnown(base)
        || ofDerived.contains(UNKNOWN)
        || !(Collections.disjoint(ofBase, compared) || Collections.disjoint(ofDerived, compared))) {
      return List.of();
    }
    return ofDerived.stream().filter(it -> !it.equals(CONSTANT) && !ofBase.contains(it)).toList();
  }

  /** Whether the two lead into different objects whichever way the function runs. */
  boolean areApart(String base, String derived) {
    return !missedBy(base, derived).isEmpty() && Collections.disjoint(of(base), of(derived));
  }

  /** Whether a pointer comes from parameters, loads and calls alone. */
  boolean isKnown(String name) {
    return !of(name).isEmpty() && !of(name).contains(UNKNOWN) && !of(name).contains(CONSTANT);
  }

  private Set<String> of(String name) {
    return sources.getOrDefault(name, Set.of());
  }

  private boolean isTransparent(String name) {
    Site site = lineage.site(name);
    if (site == null) {
      return true;
    }
    return switch (site.opcode()) {
      case GETELEMENTPTR, BITCAST, FREEZE, PHI -> true;
      case SELECT -> !(lineage.type(name) instanceof Type.Vector);
      case LOAD -> !lineage.is(new MemoryAccess(site).address().name(), Opcode.ALLOCA);
      case CALL, INVOKE -> !lineage.inputs(name).isEmpty() || lineage.makesNewPointer(site);
      default -> false;
    };
  }

  /** Loads from one address may well give one object. */
  private String sourceOf(IrScope scope, String name) {
    Site load = lineage.site(name);
    return load == null || load.opcode() != Opcode.LOAD
        ? name
        : firstLoads.computeIfAbsent(
            scope.source().slice(new MemoryAccess(load).address().span()), address -> name);
  }

  private void spread(String first, String source) {
    Deque<String> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      String name = open.pop();
      Set<String> known = sources.computeIfAbsent(name, key -> new LinkedHashSet<>(2));
      if (!known.contains(UNKNOWN) && !known.contains(source)) {
        known.add(known.size() < MOST ? source : UNKNOWN);
        open.addAll(lineage.readers(name));
      }
    }
  }
}
