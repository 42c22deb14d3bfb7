package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.call.GcProjection;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Writes a repair into the text. */
final class RepairEdits {
  private final IrScope scope;
  private final IrFlow flow;
  private final Repair repair;
  private final NewNames names;
  private final Insertions insertions;
  private final EdgeBlocks edges;
  private final Map<Site, LiveBundle> bundles = new LinkedHashMap<>();

  private RepairEdits(IrScope scope, Repair repair) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.repair = repair;
    this.names = new NewNames(flow);
    this.insertions = new Insertions(scope);
    this.edges = new EdgeBlocks(scope, repair, names);
  }

  static List<Edit> of(IrScope scope, Repair repair, String reason) {
    return new RepairEdits(scope, repair).edits(reason);
  }

  private List<Edit> edits(String reason) {
    List<Version.Added> added = new ArrayList<>(repair.added().keySet());
    // In source order, and a base before the pointers that are derived from it.
    added.sort(
        Comparator.<Version.Added>comparingInt(it -> it.place().position())
            .thenComparing(
                it ->
                    it instanceof Version.Relocation after
                        && after.exit().kind() == Exit.Kind.UNWIND)
            .thenComparing(it -> !repair.baseOf(it.pointer()).equals(it.pointer())));
    added.forEach(names::of);
    added.forEach(this::write);
    List<Edit> edits = new ArrayList<>(edges.edits(insertions, reason));
    repair
        .replacements()
        .forEach((use, it) -> edits.add(new Edit(use.span(), names.of(it), reason)));
    bundles.values().forEach(bundle -> bundle.edit(scope, reason).ifPresent(edits::add));
    edits.addAll(insertions.edits(reason));
    return edits;
  }

  private void write(Version.Added version) {
    List<String> operands =
        Objects.requireNonNull(repair.added().get(version)).stream().map(names::of).toList();
    Site place = version.place();
    String assignment = names.of(version) + " = ";
    if (version instanceof Version.Relocation relocation) {
      LiveBundle bundle =
          bundles.computeIfAbsent(place, site -> new LiveBundle(site, Lineage.of(scope)));
      String value =
          repair.goesThroughSlot(relocation)
              ? reload(relocation, operands, bundle)
              : relocate(relocation, operands, bundle);
      edges.add(relocation.exit(), assignment + value, insertions);
    } else if (version instanceof Version.Join || place.opcode() == Opcode.PHI) {
      List<Integer> from =
          version instanceof Version.Join
              ? flow.graph().predecessors(place.block())
              : place.uses().stream().map(flow::incomingBlock).toList();
      insertions.phi(
          place.block(),
          assignment + edges.phi(version.pointer().type(), place.block(), from, operands));
    } else {
      insertions.before(place, assignment + onBases(version, operands));
    }
  }

  private String relocate(Version.Relocation relocation, List<String> before, LiveBundle bundle) {
    Tracked pointer = relocation.pointer();
    String lanes =
        pointer.type() instanceof Type.Vector it ? (it.scalable() ? "nxv" : "v") + it.length() : "";
    return "call %s %s.%sp1(token %s, i32 %s, i32 %s)"
        .formatted(
            pointer.type(),
            GcProjection.RELOCATE,
            lanes,
            edges.token(relocation.exit()),
            bundle.indexOf(repair.baseOf(pointer), before.get(0)),
            bundle.indexOf(pointer, before.get(1)));
  }

  /** A base comes back from its slot, and a derived pointer keeps its distance from the base. */
  private String reload(Version.Relocation relocation, List<String> before, LiveBundle bundle) {
    Tracked pointer = relocation.pointer();
    Tracked base = repair.baseOf(pointer);
    Type type = pointer.type();
    Site invoke = relocation.place();
    if (base.equals(pointer)) {
      String slot = names.take(pointer.stem() + "slot");
      insertions.atStartOf(0, slot + " = alloca " + type);
      insertions.before(invoke, "store %s %s, ptr %s".formatted(type, before.get(1), slot));
      bundle.append("ptr " + slot);
      return "load %s, ptr %s".formatted(type, slot);
    }
    String start = names.take(pointer.stem() + "start");
    String address = names.take(pointer.stem() + "address");
    String offset = names.take(pointer.stem() + "offset");
    insertions.before(invoke, "%s = ptrtoint %s %s to i64".formatted(start, type, before.get(0)));
    insertions.before(invoke, "%s = ptrtoint %s %s to i64".formatted(address, type, before.get(1)));
    insertions.before(invoke, "%s = sub i64 %s, %s".formatted(offset, address, start));
    String moved = names.of(new Version.Relocation(base, relocation.exit()));
    return "getelementptr i8, %s %s, i64 %s".formatted(type, moved, offset);
  }

  /** A select or vector operation with other pointers. A GEP only spreads its base over lanes. */
  private String onBases(Version.Added base, List<String> operands) {
    Site model = base.place();
    List<Use> inputs = Lineage.of(scope).inputs(model.name());
    if (model.opcode() == Opcode.GETELEMENTPTR) {
      return "getelementptr i8, %s %s, %s zeroinitializer"
          .formatted(
              inputs.get(0).operand().type(),
              operands.get(0),
              Types.shapedLike(base.pointer().type(), Type.Int.I64));
    }
    int start = model.opcodeSpan().start();
    List<Edit> changes = new ArrayList<>();
    for (Use input : inputs) {
      changes.add(new Edit(input.span().shift(-start), operands.get(changes.size()), ""));
    }
    return Edit.apply(scope.source().slice(new Span(start, model.placed().span().end())), changes);
  }
}
