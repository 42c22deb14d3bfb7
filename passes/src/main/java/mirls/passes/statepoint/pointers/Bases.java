package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.roles.ir.Select;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/**
 * Tells which pointers are the start of their object. As in LLVM, a parameter or the result of a
 * load or call is one, but a parameter that is only ever relocated against another is not.
 */
final class Bases {
  private record Pair(String base, String derived) {}

  private final IrFlow flow;
  private final Lineage lineage;
  private final Map<String, String> declared = new HashMap<>();
  private final Set<String> offset;
  private final Set<String> interior;

  private Bases(IrFlow flow, Lineage lineage) {
    this.flow = flow;
    this.lineage = lineage;
    offset =
        Reach.from(lineage.pointers().stream().filter(this::addsOffset).toList(), lineage::readers);
    Set<String> usedAsBase =
        Reach.from(
            lineage.relocates().stream().map(it -> it.base().name()).toList(),
            name -> lineage.inputs(name).stream().map(Use::name).toList());
    for (Relocate relocate : lineage.relocates()) {
      String derived = relocate.derived().name();
      String base = relocate.base().name();
      if (mayLeadAnywhere(derived)
          && !usedAsBase.contains(lineage.object(derived))
          && lineage.type(base) != null) {
        declared.putIfAbsent(lineage.object(derived), lineage.original(base));
      }
    }
    interior = Reach.from(declared.keySet(), lineage::readers);
    interior.addAll(offset);
  }

  static Bases of(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    Lineage lineage = Lineage.of(scope);
    return scope.derived(Bases.class, () -> new Bases(flow, lineage));
  }

  /** Whether nothing in the function tells which object a pointer is in, or where in it. */
  boolean mayLeadAnywhere(String name) {
    return !offset.contains(name) && !isHandedOut(lineage.site(lineage.object(name)));
  }

  boolean isStart(String name) {
    return !interior.contains(name);
  }

  /** The base that only a relocate tells of, as for a parameter that points into another. */
  Optional<String> declared(String object) {
    return Optional.ofNullable(declared.get(object));
  }

  /** Whether one pointer is the base of another on every path. */
  boolean isBaseOf(String base, String derived) {
    return isStart(base)
        && lineage.type(base) != null
        && Objects.equals(lineage.type(base), lineage.type(derived))
        && Reach.from(List.of(pair(base, derived)), this::parts).stream()
            .allMatch(it -> it.base.equals(it.derived) || !parts(it).isEmpty());
  }

  /** The entries of two phis of one block, or the arms of two selects on one condition. */
  List<List<Use>> alternatives(String first, String second) {
    Site one = lineage.site(first);
    Site other = lineage.site(second);
    if (one == null || other == null || one.opcode() != other.opcode()) {
      return List.of();
    }
    if (one.opcode() == Opcode.SELECT) {
      Select a = Select.of(one);
      Select b = Select.of(other);
      String condition = a.condition().name();
      return condition.isEmpty() || !condition.equals(b.condition().name())
          ? List.of()
          : List.of(List.of(a.ifTrue(), b.ifTrue()), List.of(a.ifFalse(), b.ifFalse()));
    }
    if (one.opcode() != Opcode.PHI || one.block() != other.block()) {
      return List.of();
    }
    Map<Integer, Use> entries = new HashMap<>();
    lineage.inputs(first).forEach(entry -> entries.put(flow.incomingBlock(entry), entry));
    List<List<Use>> pairs = new ArrayList<>();
    for (Use entry : lineage.inputs(second)) {
      Use match = entries.get(flow.incomingBlock(entry));
      if (match == null) {
        return List.of();
      }
      pairs.add(List.of(match, entry));
    }
    return pairs;
  }

  private List<Pair> parts(Pair pair) {
    return pair.base.equals(pair.derived)
        ? List.of()
        : alternatives(pair.base, pair.derived).stream()
            .map(uses -> pair(uses.get(0).name(), uses.get(1).name()))
            .toList();
  }

  private Pair pair(String base, String derived) {
    String object = lineage.object(derived);
    return new Pair(lineage.object(base), declared(object).map(lineage::object).orElse(object));
  }

  /** A runtime hands out whole objects, and the heap refers only to those. */
  private boolean isHandedOut(@Nullable Site site) {
    return site != null
        && (lineage.makesNewPointer(site)
            || (site.opcode() == Opcode.LOAD
                && new MemoryAccess(site)
                    .address()
                    .operand()
                    .type()
                    .equals(GcProjection.GC_POINTER)));
  }

  private boolean addsOffset(String name) {
    Site site = lineage.site(name);
    return site != null
        && site.opcode() == Opcode.GETELEMENTPTR
        && !Gep.indices(site.instruction()).stream().allMatch(Bases::isZero);
  }

  private static boolean isZero(Operand index) {
    return Constants.is(index.value(), Value.Special.Kind.ZEROINITIALIZER)
        || Constants.integer(index).filter(it -> it.signum() == 0).isPresent();
  }
}
