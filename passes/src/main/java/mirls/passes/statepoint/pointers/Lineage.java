package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.flow.SoleSources;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.roles.ir.PassedOn;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** Tells where each gc pointer of a function comes from. The function's graph must be sound. */
final class Lineage {
  private final IrFlow flow;
  private final Map<String, Type> types = new LinkedHashMap<>();
  private final Map<String, List<Use>> inputs = new HashMap<>();
  private final Map<String, List<String>> readers = new HashMap<>();
  private final List<Relocate> relocates = new ArrayList<>();
  private final Map<String, String> originals;
  private final Map<String, String> objects;

  private Lineage(IrFlow flow) {
    this.flow = flow;
    for (Local local : flow.locals()) {
      Type type = local.type();
      if (type != null && type.scalar().equals(GcProjection.GC_POINTER)) {
        types.put(local.name(), type);
        if (local.site() != null && flow.graph().isReachable(local.block())) {
          inputs.put(local.name(), findInputs(local.site()));
          Relocate.at(flow, local.site()).ifPresent(relocates::add);
        }
      }
    }
    for (String name : pointers()) {
      inputs(name)
          .forEach(use -> readers.computeIfAbsent(use.name(), key -> new ArrayList<>()).add(name));
    }
    originals = SoleSources.of(pointers(), name -> isCopy(name) ? likeInputs(name) : List.of());
    objects = SoleSources.of(pointers(), name -> movesLanes(name) ? List.of() : likeInputs(name));
  }

  static Lineage of(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    return scope.derived(Lineage.class, () -> new Lineage(flow));
  }

  /** The gc pointers and the vectors of them, in source order. */
  List<String> pointers() {
    return List.copyOf(types.keySet());
  }

  List<Relocate> relocates() {
    return relocates;
  }

  /** Null unless it is among the {@link #pointers}. */
  @Nullable Type type(String name) {
    return types.get(name);
  }

  @Nullable Site site(String name) {
    Local local = flow.local(name);
    return local == null ? null : local.site();
  }

  boolean is(String name, Opcode opcode) {
    Site site = site(name);
    return site != null && site.opcode() == opcode;
  }

  /** The pointers that one is made from; none for a parameter, a load or the like. */
  List<Use> inputs(String name) {
    return inputs.getOrDefault(name, List.of());
  }

  /** The pointers that are made from one. */
  List<String> readers(String name) {
    return readers.getOrDefault(name, List.of());
  }

  /** The same pointer before any relocation, also through phis that merge its relocations. */
  String original(String name) {
    return originals.getOrDefault(name, name);
  }

  /** The earliest pointer that leads into the same object on every path. */
  String object(String name) {
    return objects.getOrDefault(name, name);
  }

  /** Whether a call, or the call behind a {@code gc.result}, cannot be handing an argument back. */
  boolean makesNewPointer(Site site) {
    Instruction.Call call = site.instruction().call();
    Optional<List<Operand>> arguments =
        GcProjection.at(site).isEmpty()
            ? Optional.ofNullable(call).map(Instruction.Call::arguments)
            : GcProjection.at(site)
                .filter(it -> !it.relocates())
                .flatMap(it -> it.statepoint(flow))
                .map(GcStatepoint::rest);
    return arguments
        .filter(all -> all.stream().noneMatch(it -> it.type().scalar() instanceof Type.Pointer))
        .isPresent();
  }

  boolean movesLanes(String name) {
    return is(name, Opcode.EXTRACTELEMENT)
        || is(name, Opcode.INSERTELEMENT)
        || is(name, Opcode.SHUFFLEVECTOR);
  }

  private boolean isCopy(String name) {
    return is(name, Opcode.PHI) || is(name, Opcode.CALL);
  }

  /** An input of another shape counts as a constant does: nothing is known behind it. */
  private List<String> likeInputs(String name) {
    return inputs(name).stream()
        .map(use -> Objects.equals(type(use.name()), type(name)) ? use.name() : "")
        .toList();
  }

  private List<Use> findInputs(Site site) {
    return switch (site.opcode()) {
      case GETELEMENTPTR, BITCAST, FREEZE, EXTRACTELEMENT, INSERTELEMENT, SHUFFLEVECTOR, SELECT ->
          PassedOn.by(site);
      case PHI -> site.uses().stream().filter(this::comesFromReachableBlock).toList();
      default -> Relocate.at(flow, site).map(Relocate::derived).stream().toList();
    };
  }

  private boolean comesFromReachableBlock(Use entry) {
    int block = flow.incomingBlock(entry);
    return block >= 0 && flow.graph().isReachable(block);
  }
}
