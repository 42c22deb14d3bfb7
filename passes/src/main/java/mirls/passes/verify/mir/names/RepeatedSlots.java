package mirls.passes.verify.mir.names;

import java.util.HashSet;
import java.util.Set;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineOperand.Slot;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** Marks a block, stack object, constant or jump table that is defined twice. */
public final class RepeatedSlots {
  private RepeatedSlots() {}

  public static void inHeader(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    for (Slot.Kind kind : Slot.Kind.values()) {
      Set<Integer> seen = new HashSet<>();
      for (SlotTable.Definition slot : SlotTable.definitions(scope, kind)) {
        if (!seen.add(slot.number())) {
          report(kind, slot.number(), slot.span(), findings);
        }
      }
    }
  }

  public static void ofBlock(MirScope scope, MachineBlock block, Findings findings) {
    int number = block.header().node().number();
    MachineBlock first = MirFlow.of(scope).block(number);
    if (first != null && first.index() != block.index()) {
      report(Slot.Kind.BLOCK, number, block.label(), findings);
    }
  }

  private static void report(Slot.Kind kind, int number, Span span, Findings findings) {
    if (number >= 0) {
      findings.error(
          span, Code.MIR_REDEFINED, SlotTable.id(kind, number) + " is defined above already");
    }
  }
}
