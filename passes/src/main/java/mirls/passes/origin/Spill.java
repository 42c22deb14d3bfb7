package mirls.passes.origin;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Word;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.Subtarget;

/** A whole register that an instruction stores to a stack object, or loads from one, unchanged. */
record Spill(Mention register, Cell cell, boolean loads) {
  private static final Pattern PLACE = Pattern.compile("(?:SP)?([-+]?\\d{1,18})?");

  /** None unless the opcode is a plain load or store, and its memory operands say where. */
  static List<Spill> in(MirScope scope, MachineSite site) {
    MachineInstruction instruction = site.instruction();
    List<Cell> cells =
        instruction.memoryOperands().stream().flatMap(it -> Cell.of(it).stream()).toList();
    Transfer transfer = cells.isEmpty() ? null : Transfer.of(scope.target(), site).orElse(null);
    if (transfer == null
        || transfer.kind().startsWith("copy")
        || cells.size() != instruction.memoryOperands().size()
        || cells.size() != (transfer.kind().endsWith("pair") ? 2 : 1)
        || isPredicated(scope, instruction)) {
      return List.of();
    }
    List<Cell> ordered = cells.size() == 1 ? cells : byAddress(scope, cells);
    int first = transfer.kind().endsWith("last") ? instruction.explicitCount() - 1 : 0;
    List<Spill> spills = new ArrayList<>();
    for (int index = 0; index < ordered.size(); index++) {
      Cell cell = ordered.get(index);
      if (instruction.operand(first + index) instanceof MachineOperand.Register register
          && !register.has(RegisterFlag.UNDEF)
          && (transfer.number() == 0 || hasSize(scope, register, transfer.number()))) {
        // A memory operand may give the size of the whole slot, so the opcode's counts.
        long size = transfer.number() == 0 ? cell.size() : transfer.number();
        spills.add(
            new Spill(
                new Mention(site, first + index, register),
                new Cell(cell.kind(), cell.number(), cell.offset(), size),
                transfer.kind().startsWith("load")));
      }
    }
    return spills;
  }

  static boolean isPredicated(MirScope scope, MachineInstruction instruction) {
    List<OperandInfo> expected =
        scope.opcodeOf(instruction).map(MachineOpcode::operands).orElse(List.of());
    return IntStream.range(0, expected.size())
        .anyMatch(
            index ->
                expected.get(index).isPredicate()
                    && instruction.operand(index) instanceof MachineOperand.Register it
                    && !it.name().equals(MachineOperand.Register.NONE));
  }

  /** The memory operands of a pair are in no fixed order. Empty if the frame is not laid out. */
  private static List<Cell> byAddress(MirScope scope, List<Cell> pair) {
    SortedMap<Long, Cell> placed = new TreeMap<>();
    for (Cell cell : pair) {
      Matcher place =
          PLACE.matcher(
              cell.object(scope).map(it -> it.text("offset") + it.text("location")).orElse(""));
      if (place.matches()) {
        long start = place.group(1) == null ? 0 : Long.parseLong(place.group(1));
        placed.put(start + cell.offset(), cell);
      }
    }
    return placed.size() == 2
            && placed.lastKey() - placed.firstKey() == placed.values().iterator().next().size()
        ? List.copyOf(placed.values())
        : List.of();
  }

  private static boolean hasSize(MirScope scope, MachineOperand.Register register, int bytes) {
    Subtarget subtarget = scope.subtargets().get(0);
    Word part = register.subRegister();
    if (part != null) {
      return scope
          .target()
          .subRegisterIndex(part.text())
          .filter(it -> subtarget.extentOf(it).size() == bytes * Byte.SIZE)
          .isPresent();
    }
    Stream<RegisterClass> classes =
        register.isVirtual()
            ? Stream.ofNullable(RegisterKinds.of(scope).kindOf(register.name()).registerClass())
            : scope.target().register(register.name()).stream()
                .flatMap(it -> it.classes().stream());
    return classes.anyMatch(it -> subtarget.sizeOf(it).spillBytes() == bytes);
  }
}
