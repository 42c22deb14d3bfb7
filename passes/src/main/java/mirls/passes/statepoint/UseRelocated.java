package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Limits;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.FreshNames;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.GcProjection;
import mirls.passes.roles.GcStatepoint;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a stale pointer by its relocated value, and relocates it wherever that is missing.
 *
 * <pre>
 * before: %tok = gc.statepoint(...);  use(%obj)
 * after:  %tok = gc.statepoint(...) [ "gc-live"(%obj) ];  %obj.relocated = gc.relocate(%tok, 0, 0);  use(%obj.relocated)
 * </pre>
 */
final class UseRelocated {
  private static final int MOST_STATEPOINTS = 64;

  private final IrScope scope;
  private final IrFlow flow;
  private final StalePointers pointers;
  private final FreshNames names;
  private final List<Edit> edits = new ArrayList<>();
  private final Map<GcStatepoint, List<String>> addedLive = new LinkedHashMap<>();
  private final Map<List<Object>, Optional<String>> relocated = new HashMap<>();

  private UseRelocated(IrScope scope, StalePointers pointers) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.pointers = pointers;
    this.names = new FreshNames(flow);
  }

  /** No fix is offered where paths with different statepoints meet: that takes a new phi. */
  static List<Fix> fixes(IrScope scope, StalePointers pointers, Use use) {
    UseRelocated fix = new UseRelocated(scope, pointers);
    Local value = fix.local(use.operand().value());
    if (value == null
        || pointers.isBornStale(value.name())
        || !StalePointers.GC_POINTER.equals(use.operand().type().scalar())) {
      return List.of();
    }
    return fix.current(value, use.site(), 0).stream()
        .map(
            name -> {
              String title =
                  fix.edits.isEmpty()
                      ? "Use the relocated pointer " + name
                      : "Relocate " + value.name() + " and use the result";
              return new Fix(title, () -> fix.finish(new Edit(use.span(), name, title)));
            })
        .toList();
  }

  /** The name under which a pointer is fresh at an instruction. */
  private Optional<String> current(Local value, Site user, int depth) {
    GcStatepoint cause = GcStatepoint.at(pointers.horizons().between(value, user)).orElse(null);
    if (cause == null) {
      return Optional.of(value.name());
    }
    Site anchor = depth < MOST_STATEPOINTS ? anchor(cause.site(), user) : null;
    if (anchor == null) {
      return Optional.empty();
    }
    Local original = original(value);
    List<Object> key = List.of(anchor, original.name());
    Optional<String> known = relocated.get(key);
    if (known == null) {
      String token = anchor.opcode() == Opcode.LANDINGPAD ? anchor.name() : cause.site().name();
      known =
          existing(token, original, user).or(() -> relocate(value, cause, anchor, token, depth));
      relocated.put(key, known);
    }
    return known;
  }

  /** The instruction beside which a statepoint's relocations for a user belong. */
  private @Nullable Site anchor(Site statepoint, Site user) {
    List<Site> candidates = new ArrayList<>();
    if (statepoint.opcode() == Opcode.CALL) {
      candidates.add(statepoint);
    } else {
      for (int block : flow.graph().successors(statepoint.block())) {
        if (flow.graph().predecessors(block).size() == 1) {
          flow.blocks().get(block).firstNonPhi().ifPresent(candidates::add);
        }
      }
    }
    for (Site anchor : candidates) {
      Local asDefinition = new Local("", Span.at(0), null, anchor.block(), anchor);
      boolean usable =
          anchor.opcode() != Opcode.LANDINGPAD
              || ResultTypes.of(anchor.instruction(), Types.of(scope)) == Type.Simple.TOKEN;
      Site later = pointers.horizons().between(asDefinition, user);
      boolean reaches = anchor.equals(user) ? !anchor.equals(statepoint) : precedes(anchor, user);
      if (usable && reaches && (later == null || later.equals(statepoint))) {
        return anchor;
      }
    }
    return null;
  }

  private boolean precedes(Site first, Site second) {
    return first.block() == second.block()
        ? first.position() < second.position()
        : flow.graph().dominators().dominates(first.block(), second.block());
  }

  private Optional<String> existing(String token, Local original, Site user) {
    return flow.uses(token).stream()
        .map(Use::site)
        .filter(site -> precedes(site, user))
        .map(site -> flow.local(site.name()))
        .filter(result -> result != null && original(result).equals(original))
        .map(Local::name)
        .findFirst();
  }

  private Optional<String> relocate(
      Local value, GcStatepoint cause, Site anchor, String token, int depth) {
    Type type = Objects.requireNonNullElse(value.type(), StalePointers.GC_POINTER);
    Local base = base(value);
    int baseIndex = liveIndex(base, cause, depth);
    int derivedIndex = baseIndex < 0 ? -1 : liveIndex(value, cause, depth);
    if (derivedIndex < 0) {
      return Optional.empty();
    }
    String stem = original(value).name();
    String name =
        names.take(stem.matches("%[a-zA-Z_.$][\\w.$-]*") ? stem + ".relocated" : "%relocated");
    String suffix =
        type instanceof Type.Vector it ? (it.scalable() ? "nxv" : "v") + it.length() + "p1" : "p1";
    String call =
        name
            + " = call "
            + type
            + " "
            + GcProjection.RELOCATE
            + "."
            + suffix
            + "(token "
            + token
            + ", i32 "
            + baseIndex
            + ", i32 "
            + derivedIndex
            + ")";
    String reason = "Relocate " + stem;
    boolean after = anchor.equals(cause.site()) || anchor.opcode() == Opcode.LANDINGPAD;
    edits.add(
        after
            ? LineEdits.insertAfter(scope.source(), anchor.placed().span(), call, reason)
            : LineEdits.insertBefore(scope.source(), anchor.placed().span(), call, reason));
    return Optional.of(name);
  }

  /** Where a pointer is in a statepoint's gc-live bundle, once it is added if need be; or -1. */
  private int liveIndex(Local value, GcStatepoint statepoint, int depth) {
    List<Operand> live = statepoint.live();
    for (int index = 0; index < live.size(); index++) {
      Local listed = local(live.get(index).value());
      if (listed != null && original(listed).equals(original(value))) {
        return index;
      }
    }
    Site definition = value.site();
    if (definition != null && !precedes(definition, statepoint.site())) {
      return -1;
    }
    Optional<String> name = current(value, statepoint.site(), depth + 1);
    if (name.isEmpty()) {
      return -1;
    }
    List<String> added = addedLive.computeIfAbsent(statepoint, key -> new ArrayList<>());
    String operand = value.type() + " " + name.get();
    if (!added.contains(operand)) {
      added.add(operand);
    }
    return live.size() + added.indexOf(operand);
  }

  private List<Edit> finish(Edit use) {
    List<Edit> all = new ArrayList<>();
    addedLive.forEach((statepoint, added) -> all.add(LiveBundle.extend(scope, statepoint, added)));
    all.addAll(edits);
    all.add(use);
    return all;
  }

  /** The pointer before any relocation. */
  private Local original(Local value) {
    return follow(
        value,
        site ->
            GcProjection.at(site)
                .filter(GcProjection::relocates)
                .flatMap(it -> it.liveValue(flow, it.derivedIndex()))
                .map(live -> live.node().value()));
  }

  /** The start of the object that a pointer leads into, as far as GEPs tell. */
  private Local base(Local value) {
    return follow(
        original(value),
        site ->
            Optional.of(site)
                .filter(it -> it.opcode() == Opcode.GETELEMENTPTR || it.opcode() == Opcode.BITCAST)
                .map(it -> it.instruction().operands().get(0).value()));
  }

  private Local follow(Local start, Function<Site, Optional<Value>> source) {
    Local value = start;
    for (int steps = 0; steps < Limits.NESTING && value.site() != null; steps++) {
      Local earlier = source.apply(value.site()).map(this::local).orElse(null);
      if (earlier == null) {
        break;
      }
      value = earlier;
    }
    return value;
  }

  private @Nullable Local local(Value value) {
    return value instanceof Value.Local name ? flow.local(name.name()) : null;
  }
}
