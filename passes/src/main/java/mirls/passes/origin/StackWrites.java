package mirls.passes.origin;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MemoryOperand;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Point;
import mirls.passes.flow.ValueFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Finds the instructions whose stores a load from a stack object may see. */
final class StackWrites {
  private final MirScope scope;
  private final MirFlow flow;
  private final Cell cell;
  private final boolean isLowered;
  private final boolean isPrivate;

  private StackWrites(MirScope scope, Cell cell) {
    this.scope = scope;
    this.flow = MirFlow.of(scope);
    this.cell = cell;
    List<MachineSite> naming = flow.sites().stream().filter(this::namesObject).toList();

    isLowered = naming.isEmpty();
    isPrivate =
        cell.object(scope).filter(it -> it.text("type").equals("spill-slot")).isPresent()
            || (!isLowered && naming.stream().allMatch(it -> cells(it).anyMatch(cell::isBeside)));
  }

  /**
   * Empty if one of them may or may not have stored there, as a call may if it knows the address.
   */
  static List<MachineSite> reaching(MirScope scope, Cell cell, MachineSite load) {
    StackWrites writes = new StackWrites(scope, cell);
    List<Point> writers =
        writes.flow.sites().stream().filter(writes::mayWrite).map(Point.class::cast).toList();
    List<MachineSite> found =
        new ValueFlow(writes.flow.graph(), writers, List.of())
            .reaching(load).stream().map(MachineSite.class::cast).toList();
    return found.stream().allMatch(writes::surelyWrites) ? found : List.of();
  }

  private boolean surelyWrites(MachineSite site) {
    List<MemoryOperand> stores =
        site.instruction().memoryOperands().stream().filter(MemoryOperand::stores).toList();
    // Code that was merged from two paths has the memory operands of both.
    boolean isClear =
        stores.size() == 1
            || site.opcode().equals("STATEPOINT")
            || !Spill.in(scope, site).isEmpty();
    return isClear
        && !Spill.isPredicated(scope, site.instruction())
        && stores.stream()
            .flatMap(it -> Cell.of(it).stream())
            .anyMatch(
                it ->
                    it.isBeside(cell)
                        && it.offset() == cell.offset()
                        && (it.size() == 0 || it.size() >= cell.size()));
  }

  private boolean mayWrite(MachineSite site) {
    MachineInstruction instruction = site.instruction();
    List<MemoryOperand> accesses = instruction.memoryOperands();
    if (site.opcode().equals("BUNDLE") || site.isDebug()) {
      return false;
    } else if (accesses.stream()
        .filter(MemoryOperand::stores)
        .anyMatch(it -> Cell.of(it).map(cell::overlaps).orElse(!isPrivate))) {
      return true;
    }
    MachineOpcode opcode = scope.opcodeOf(instruction).orElse(null);
    if (opcode == null) {
      return true;
    } else if (opcode.is(OpcodeFlag.CALL) || site.opcode().startsWith("INLINEASM")) {
      return !isPrivate || (accesses.isEmpty() && namesObject(site));
    }
    // Pushes of the prologue, and of arguments, lie beyond all spill slots.
    return opcode.is(OpcodeFlag.MAY_STORE)
        && accesses.stream().noneMatch(MemoryOperand::stores)
        && !instruction.has("frame-setup")
        && (!isPrivate || namesObject(site) || (isLowered && hasAddress(opcode)));
  }

  private static boolean hasAddress(MachineOpcode opcode) {
    return opcode.operands().size() > 1 && !opcode.is(OpcodeFlag.PSEUDO);
  }

  private boolean namesObject(MachineSite site) {
    return !site.isDebug()
        && site.instruction().operands().stream()
            .anyMatch(it -> it.bare() instanceof MachineOperand.Slot slot && cell.isIn(slot));
  }

  private static Stream<Cell> cells(MachineSite site) {
    return site.instruction().memoryOperands().stream().flatMap(it -> Cell.of(it).stream());
  }
}
