package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.roles.gep.Gep;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/**
 * Marks the base index of a relocate that names something other than the start of the pointer's
 * object. LLVM takes it, and the collector then moves the pointer by the wrong distance.
 *
 * <pre>
 * before: %field = getelementptr %a, 8;  "gc-live"(%a, %b, %field);  gc.relocate(%tok, 1, 2)
 * after:  %field = getelementptr %a, 8;  "gc-live"(%a, %b, %field);  gc.relocate(%tok, 0, 2)
 * </pre>
 */
public final class WrongBases {
  private final IrFlow flow;
  private final Lineage lineage;
  private final Bases bases;
  private final Sources sources;
  private final Set<Use> baseOperands;

  private WrongBases(IrScope scope) {
    flow = IrFlow.of(scope);
    lineage = Lineage.of(scope);
    bases = Bases.of(scope);
    sources = new Sources(scope);
    baseOperands = lineage.relocates().stream().map(Relocate::base).collect(Collectors.toSet());
  }

  public static void check(IrScope scope, Findings findings) {
    if (!IrFlow.of(scope).hasSoundGraph()) {
      return;
    }
    WrongBases check = new WrongBases(scope);
    for (Relocate relocate : check.lineage.relocates()) {
      Span index = relocate.site().span(relocate.projection().baseIndex().value());
      check
          .objection(relocate)
          .map(
              why ->
                  relocate.base().name()
                      + " cannot be the base of "
                      + relocate.derived().name()
                      + why)
          .ifPresent(
              message ->
                  findings.add(
                      Diagnostic.warning(index, Code.STATEPOINT_WRONG_BASE, message),
                      new LazyFixes(() -> check.fixes(relocate, index))));
    }
  }

  private Optional<String> objection(Relocate relocate) {
    String base = relocate.base().name();
    String derived = relocate.derived().name();
    if (isInside(base) && !isLlvmsOwnChoice(relocate)) {
      return Optional.of(": it points inside the object " + lineage.object(base));
    }
    if (bases.mayLeadAnywhere(derived) && !baseOperands.contains(relocate.derived())) {
      return Optional.empty();
    }
    List<String> missed = sources.missedBy(base, derived);
    if (sources.areApart(base, derived)) {
      return Optional.of(", which is derived from " + Wording.shorten(Wording.oneOf(missed)));
    }
    // An optimiser narrows a merged base where it knows the path, so a missed source is not enough.
    return missedOnAnEdge(relocate)
        .or(
            () ->
                missed.stream()
                    .findFirst()
                    .filter(it -> rightBases(relocate).findAny().isPresent()))
        .map(source -> ", which may be derived from " + source);
  }

  /** LLVM's rewriting, whose relocates are coldcc, makes any deopt value its own base. */
  private boolean isLlvmsOwnChoice(Relocate relocate) {
    return relocate.site().instruction().has("coldcc")
        && lineage
            .original(relocate.base().name())
            .equals(lineage.original(relocate.derived().name()));
  }

  /** Whether a pointer lies a constant, positive distance past the start of an object. */
  private boolean isInside(String pointer) {
    Site gep = lineage.site(lineage.original(pointer));
    if (gep == null || gep.opcode() != Opcode.GETELEMENTPTR || bases.isStart(pointer)) {
      return false;
    }
    String from = Gep.base(gep).name();
    return bases.isStart(from)
        && sources.isKnown(from)
        && Gep.indices(gep.instruction()).stream()
            .allMatch(index -> Constants.integer(index).filter(it -> it.signum() >= 0).isPresent());
  }

  /** Every entry of a phi in the statepoint's own block does reach the statepoint. */
  private Optional<String> missedOnAnEdge(Relocate relocate) {
    String base = relocate.base().name();
    String merged = lineage.object(relocate.derived().name());
    Site phi = lineage.site(merged);
    if (phi == null
        || phi.opcode() != Opcode.PHI
        || phi.block() != relocate.statepoint().block()
        || merged.equals(lineage.object(base))) {
      return Optional.empty();
    }
    Map<Use, String> ownBase = new HashMap<>();
    bases
        .alternatives(lineage.object(base), merged)
        .forEach(pair -> ownBase.put(pair.get(1), pair.get(0).name()));
    return lineage.inputs(merged).stream()
        .filter(entry -> sources.areApart(ownBase.getOrDefault(entry, base), entry.name()))
        .map(entry -> sources.missedBy(ownBase.getOrDefault(entry, base), entry.name()).get(0))
        .findFirst();
  }

  /** The positions in gc-live of the derived pointer's base. */
  private Stream<Integer> rightBases(Relocate relocate) {
    GcStatepoint statepoint = GcStatepoint.at(relocate.statepoint()).orElseThrow();
    return IntStream.range(0, statepoint.live().size())
        .boxed()
        .filter(it -> bases.isBaseOf(statepoint.liveUse(it).name(), relocate.derived().name()));
  }

  private List<Fix> fixes(Relocate relocate, Span index) {
    GcStatepoint statepoint = GcStatepoint.at(relocate.statepoint()).orElseThrow();
    List<Fix> fixes = new ArrayList<>();
    rightBases(relocate)
        .findFirst()
        .ifPresent(
            position -> {
              String title = "Relocate against " + statepoint.liveUse(position).name();
              fixes.add(Fix.replace(title, index, position.toString()));
            });
    if (bases.isBaseOf(relocate.derived().name(), relocate.base().name())) {
      fixes.add(swap(relocate, index));
    }
    return mayMeanTheBase(relocate) ? fixes : Fix.preferringSole(fixes);
  }

  /** Unless something else relocates the value named as base, the other index may be the slip. */
  private boolean mayMeanTheBase(Relocate relocate) {
    return flow.uses(relocate.projection().tokenUse().name()).stream()
        .flatMap(use -> Relocate.at(flow, use.site()).stream())
        .noneMatch(other -> other.derived().equals(relocate.base()));
  }

  private static Fix swap(Relocate relocate, Span index) {
    GcProjection call = relocate.projection();
    String title = "Swap the indices, to relocate " + relocate.base().name();
    List<Edit> edits =
        List.of(
            new Edit(index, number(call.derivedIndex()), title),
            new Edit(
                call.site().span(call.derivedIndex().value()), number(call.baseIndex()), title));
    return new Fix(title, () -> edits);
  }

  private static String number(Operand index) {
    return Constants.integer(index).orElseThrow().toString();
  }
}
