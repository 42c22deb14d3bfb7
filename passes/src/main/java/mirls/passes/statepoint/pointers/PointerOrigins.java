package mirls.passes.statepoint.pointers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.ir.PassedOn;
import mirls.passes.types.Constants;

/** Tells which pointers are derived only from constants, and so cannot move. */
final class PointerOrigins {
  /** In order of how much can be said against a pointer. */
  enum Origin {
    NULL,
    CONSTANT,
    HEAP
  }

  private final IrFlow flow;
  private final Map<String, Origin> derived = new HashMap<>();

  PointerOrigins(IrFlow flow) {
    this.flow = flow;
    Map<Site, List<Value>> sources = new LinkedHashMap<>();
    for (Site site : flow.sites()) {
      sources(site)
          .ifPresent(
              values -> {
                sources.put(site, values);
                derived.put(site.name(), Origin.NULL);
              });
    }
    Map<String, List<Site>> dependents = new HashMap<>();
    sources.forEach(
        (site, values) -> {
          for (Value value : values) {
            if (value instanceof Value.Local source) {
              dependents.computeIfAbsent(source.name(), key -> new ArrayList<>()).add(site);
            }
          }
        });
    sources.forEach((site, values) -> values.forEach(value -> raise(site, of(value), dependents)));
  }

  Origin of(Value value) {
    if (value instanceof Value.Local local) {
      return derived.getOrDefault(local.name(), Origin.HEAP);
    }
    boolean isNull =
        Constants.is(value, Value.Special.Kind.NULL)
            || Constants.is(value, Value.Special.Kind.ZEROINITIALIZER);
    return isNull ? Origin.NULL : Origin.CONSTANT;
  }

  private void raise(Site first, Origin origin, Map<String, List<Site>> dependents) {
    Deque<Site> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      String name = open.pop().name();
      if (derived.getOrDefault(name, Origin.HEAP).compareTo(origin) < 0) {
        derived.put(name, origin);
        open.addAll(dependents.getOrDefault(name, List.of()));
      }
    }
  }

  /** The pointers that an instruction's result is made from; absent if it is a new one. */
  private Optional<List<Value>> sources(Site site) {
    return switch (site.opcode()) {
      case GETELEMENTPTR, BITCAST, ADDRSPACECAST, FREEZE, SELECT, PHI ->
          Optional.of(PassedOn.by(site).stream().map(use -> use.operand().value()).toList());
      case INTTOPTR -> Optional.of(List.of());
      default ->
          GcProjection.at(site)
              .filter(GcProjection::relocates)
              .flatMap(relocate -> relocate.liveValue(flow, relocate.derivedIndex()))
              .map(live -> List.of(live.node().value()));
    };
  }
}
