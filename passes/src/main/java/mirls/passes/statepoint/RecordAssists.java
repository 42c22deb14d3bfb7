package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.roles.stackmap.StatepointDraft.Entry;
import mirls.passes.scope.MirScope;
import mirls.passes.stackmap.Locations;

/**
 * Adds or removes a record of a STATEPOINT, and keeps counts, ties and the gc map right.
 *
 * <pre>
 * before: ..., 2, 2, $rbx, $r12, 2, 0, 2, 2, 0, 0, 1, 1
 * after:  ..., 2, 1, $r12, 2, 0, 2, 1, 0, 0
 * </pre>
 */
final class RecordAssists {
  private static final String ZERO = StackMaps.CONSTANT_TAG + ", 0";

  private final MirScope scope;
  private final Placed<MachineInstruction> placed;
  private final StackMap map;

  private RecordAssists(MirScope scope, Placed<MachineInstruction> placed) {
    this.scope = scope;
    this.placed = placed;
    this.map = StackMaps.of(scope).decode(placed.node());
  }

  static List<Fix> offer(MirScope scope, int offset) {
    return scope
        .instructionAt(offset)
        .filter(placed -> StackMaps.describes(placed.node()))
        .map(placed -> new RecordAssists(scope, placed).at(offset))
        .orElse(List.of());
  }

  private List<Fix> at(int offset) {
    if (map.form() != StackMap.Form.STATEPOINT || !StatepointDraft.canHold(map)) {
      return List.of();
    }
    List<Fix> fixes = new ArrayList<>();
    boolean onOpcode = placed.span(placed.node().opcodeWord()).touches(offset);
    for (Section section : List.of(Section.DEOPT, Section.GC_POINTERS, Section.ALLOCAS)) {
      boolean onCount =
          span(map.tagOf(section.count()), map.indexOf(section.count())).touches(offset);
      if ((onOpcode || onCount) && section != Section.ALLOCAS) {
        String value = section == Section.DEOPT ? "the constant 0" : "null";
        fixes.add(
            change(
                "Add a " + section.noun() + " (" + value + ")",
                draft -> draft.add(section, new Entry(ZERO, false))));
      }
      for (StackMapRecord record : map.records(section)) {
        if (span(record.first(), record.last()).touches(offset)) {
          fixes.addAll(on(section, record));
        }
      }
    }
    return fixes;
  }

  private List<Fix> on(Section section, StackMapRecord record) {
    String name =
        section.noun() + " " + map.records(section).indexOf(record) + ", " + record.brief(map);
    List<Fix> fixes = new ArrayList<>();
    if (section == Section.GC_POINTERS) {
      removePointer(name, record).ifPresent(fixes::add);
    } else {
      fixes.add(change("Remove " + name, draft -> draft.remove(section, draft.entry(record))));
    }
    Section other = section == Section.DEOPT ? Section.GC_POINTERS : Section.DEOPT;
    if (section != Section.ALLOCAS && canJoin(other, record)) {
      fixes.add(
          change(
              "Add " + name + ", as a " + other.noun() + " too",
              draft -> draft.add(other, draft.entry(record).copy())));
    }
    return fixes;
  }

  /** A collector would move a repeated pointer twice, and write past a value that is narrower. */
  private boolean canJoin(Section section, StackMapRecord record) {
    String value = record.brief(map);
    return record.kind() != StackMapRecord.Kind.CONSTANT
        && (section == Section.DEOPT
            || (record.kind() != StackMapRecord.Kind.DIRECT
                && new Locations(scope).mayHoldPointers(map, record)
                && map.records(section).stream().noneMatch(it -> it.brief(map).equals(value))));
  }

  /**
   * A pointer cannot be relocated without its base, so those derived from this one go too. A base
   * that only they needed would drop out of the stack map, and so gets a pair of its own.
   */
  private Optional<Fix> removePointer(String name, StackMapRecord pointer) {
    List<StackMap.GcPair> pairs = map.gcPairs();
    Set<StackMapRecord> going = new LinkedHashSet<>(List.of(pointer));
    for (int known = 0; known < going.size(); ) {
      known = going.size();
      pairs.stream().filter(it -> going.contains(it.base())).forEach(it -> going.add(it.derived()));
    }
    Set<StackMapRecord> orphans = new LinkedHashSet<>();
    pairs.forEach(pair -> orphans.add(pair.base()));
    orphans.removeAll(going);
    for (StackMap.GcPair pair : pairs) {
      if (!going.contains(pair.derived())) {
        orphans.remove(pair.base());
        orphans.remove(pair.derived());
      }
    }
    if (going.stream().map(it -> map.gcRegisters().indexOf(it.first())).anyMatch(this::isRead)) {
      return Optional.empty();
    }
    String derived = briefs(going.stream().skip(1));
    return Optional.of(
        change(
            "Remove "
                + name
                + (derived.isEmpty() ? "" : ", and what is derived from it: " + derived)
                + (orphans.isEmpty()
                    ? ""
                    : "; keep its base " + briefs(orphans.stream()) + " as a pair of its own"),
            draft -> {
              going.forEach(it -> draft.remove(Section.GC_POINTERS, draft.entry(it)));
              orphans.forEach(it -> draft.pairWithItself(draft.entry(it)));
            }));
  }

  private String briefs(Stream<StackMapRecord> records) {
    return records.map(it -> it.brief(map)).collect(Collectors.joining(", "));
  }

  /** Removing a def that may be read would leave its readers without a value. */
  private boolean isRead(int index) {
    if (index < 0 || index >= placed.node().defCount()) {
      return false;
    }
    MachineOperand.Register def = (MachineOperand.Register) map.operand(index);
    if (!def.isVirtual()) {
      return !def.has(RegisterFlag.DEAD);
    }
    return MirFlow.of(scope).mentions(def.name()).size() > 1;
  }

  private Fix change(String title, Consumer<StatepointDraft> change) {
    return new Fix(
        title,
        () -> {
          StatepointDraft draft = new StatepointDraft(scope, placed);
          change.accept(draft);
          return draft.edits(title);
        });
  }

  private Span span(int first, int last) {
    return placed.span(map.operand(first)).union(placed.span(map.operand(last)));
  }
}
