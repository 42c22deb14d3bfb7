package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.StackMap;
import mirls.passes.roles.StackMap.Section;
import mirls.passes.roles.StackMapRecord;
import mirls.passes.roles.StackMaps;
import mirls.passes.roles.StatepointDraft;
import mirls.passes.roles.StatepointDraft.Entry;
import mirls.passes.scope.MirScope;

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
    List<Fix> fixes = new ArrayList<>();
    String name = section.noun() + " " + map.records(section).indexOf(record);
    int def = map.gcRegisters().indexOf(record.first());
    if (def < 0 || def >= placed.node().defCount() || !isRead(def)) {
      fixes.add(change("Remove " + name, draft -> draft.remove(section, draft.entry(record))));
    }
    Section other = section == Section.DEOPT ? Section.GC_POINTERS : Section.DEOPT;
    if (section != Section.ALLOCAS && record.kind() != StackMapRecord.Kind.CONSTANT) {
      fixes.add(
          change(
              "Add " + name + " as a " + other.noun() + " too",
              draft -> draft.add(other, draft.entry(record).copy())));
    }
    return fixes;
  }

  /** Removing a def that may be read would leave its readers without a value. */
  private boolean isRead(int index) {
    MachineOperand.Register def = (MachineOperand.Register) map.operand(index);
    if (!def.isVirtual()) {
      return !def.has(RegisterFlag.DEAD);
    }
    return MirFlow.of(scope).virtualRegisters().getOrDefault(def.name(), List.of()).size() > 1;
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
