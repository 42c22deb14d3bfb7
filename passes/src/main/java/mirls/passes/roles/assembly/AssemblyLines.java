package mirls.passes.roles.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.tables.AssemblyTable;
import mirls.passes.tables.AssemblyTable.Entry;
import mirls.passes.tables.AssemblyTable.Style;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Subtarget;

/** An instruction in each dialect of a subtarget's assembly. */
public final class AssemblyLines {
  /** Only X86 has two. */
  private static final List<String> DIALECTS = List.of("AT&T", "Intel");

  private AssemblyLines() {}

  /** None if LLVM prints nothing for it, or could not with these operands. */
  public static List<AssemblyLine> of(
      MachineOpcode opcode, MachineInstruction instruction, Subtarget subtarget) {
    List<MachineOperand> operands =
        HandSpellings.withTrueAsOne(
            opcode,
            instruction.operands().stream()
                .filter(it -> !it.isImplicit() && !it.isRegisterMask())
                .toList());
    boolean fits = opcode.is(OpcodeFlag.VARIADIC) || operands.size() <= opcode.operands().size();
    return fits && areWithinLimits(opcode, operands) ? of(opcode, operands, subtarget) : List.of();
  }

  /** Of a line that is being typed. If what it has does not fit, all operands get placeholders. */
  public static List<AssemblyLine> soFar(
      MachineOpcode opcode, List<MachineOperand> typed, Subtarget subtarget) {
    boolean hasDefs =
        opcode.defCount() == 0
            || (!typed.isEmpty()
                && typed.get(0) instanceof MachineOperand.Register it
                && it.isDef());
    List<AssemblyLine> lines =
        hasDefs && areWithinLimits(opcode, typed) ? of(opcode, typed, subtarget) : List.of();
    return lines.isEmpty() ? of(opcode, List.of(), subtarget) : lines;
  }

  private static List<AssemblyLine> of(
      MachineOpcode opcode, List<MachineOperand> operands, Subtarget subtarget) {
    AssemblyTable table = subtarget.tables().assembly(opcode.target()).orElse(null);
    if (table == null) {
      return List.of();
    }
    List<Style> styles = table.stylesFor(subtarget);
    List<AssemblyLine> lines = new ArrayList<>();
    for (Style style : styles) {
      OperandSpelling spelling = new OperandSpelling(table, subtarget, style);
      HandForms.alias(spelling, opcode, operands)
          .or(() -> generated(spelling, opcode, operands))
          .or(() -> HandForms.write(spelling, opcode, operands))
          .map(it -> styles.size() == DIALECTS.size() ? it.on(DIALECTS.get(lines.size())) : it)
          .ifPresent(lines::add);
    }
    return lines;
  }

  static Optional<AssemblyLine> generated(
      OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands) {
    List<Entry> entries = spelling.table().entries(opcode.name());
    Optional<Entry> own =
        entries.stream().filter(it -> it.style().equals(spelling.style())).findFirst();
    Subtarget subtarget = spelling.subtarget();
    boolean isSure = spelling.style().cpu().isEmpty() || subtarget.hasKnownCpu();
    Optional<Entry> entry = isSure ? own : own.or(() -> entries.stream().findFirst());
    Optional<AssemblyLine> line = entry.flatMap(it -> write(spelling, opcode, operands, it));
    boolean dependsOnCpu =
        !isSure
            && entries.stream()
                    .map(it -> write(spelling, opcode, operands, it).map(AssemblyLine::text))
                    .distinct()
                    .count()
                > 1;
    return dependsOnCpu
        ? line.map(it -> it.on("as on " + entry.orElseThrow().style().cpu()))
        : line;
  }

  private static Optional<AssemblyLine> write(
      OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands, Entry entry) {
    return new LineWriter(spelling, opcode, operands, entry.head()).write(entry.form());
  }

  private static boolean areWithinLimits(MachineOpcode opcode, List<MachineOperand> operands) {
    return opcode.limits().entrySet().stream()
        .allMatch(
            limit ->
                !(limit.getKey() < operands.size()
                        && operands.get(limit.getKey()) instanceof MachineOperand.Immediate it)
                    || limit.getValue().holds(it.value()));
  }
}
