package mirls.passes.verify.mir.operands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.check.Fix;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Target;

/**
 * Gives an instruction the implicit operands that it lacks, in its opcode's order. LLVM reads only
 * the whole {@code $vcc} and {@code $exec}, though in wave32 it prints {@code $vcc_lo}.
 *
 * <pre>
 * before: V_CNDMASK_B32_e32 0, $vgpr1, implicit $vcc_lo, implicit $exec
 * after:  V_CNDMASK_B32_e32 0, $vgpr1, implicit $vcc, implicit $exec
 * </pre>
 */
final class CompleteImplicit {
  private final Target target;
  private final Placed<MachineInstruction> placed;
  private final List<Implicit> required;

  /** An operand that the opcode always has. */
  record Implicit(String register, boolean isDef) {
    static List<Implicit> of(MachineOpcode opcode) {
      return Stream.concat(
              opcode.implicitDefs().stream().map(name -> new Implicit(name, true)),
              opcode.implicitUses().stream().map(name -> new Implicit(name, false)))
          .toList();
    }

    @Override
    public String toString() {
      return (isDef ? "implicit-def " : "implicit ") + register;
    }
  }

  CompleteImplicit(Target target, Placed<MachineInstruction> placed, MachineOpcode opcode) {
    this.target = target;
    this.placed = placed;
    this.required = Implicit.of(opcode);
  }

  /** The one operand that overlaps a missing register, and that the opcode has no other use for. */
  Optional<MachineOperand.Register> standIn(Implicit missing) {
    List<MachineOperand.Register> found =
        registers()
            .filter(it -> it.isImplicit() && it.isDef() == missing.isDef)
            .filter(it -> !required.contains(new Implicit(it.name(), it.isDef())))
            .filter(it -> overlaps(it.name(), missing.register))
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  /**
   * Any other overlapping operand may be there on purpose, to keep a wider or narrower value live.
   */
  boolean isLowHalf(Implicit missing) {
    return standIn(missing).filter(it -> it.name().equals(missing.register + "_lo")).isPresent();
  }

  List<Fix> fixes(List<Implicit> missing) {
    List<Implicit> halves = missing.stream().filter(this::isLowHalf).toList();
    Map<MachineOperand.Register, Implicit> overlapped = new LinkedHashMap<>();
    missing.forEach(it -> standIn(it).ifPresent(operand -> overlapped.putIfAbsent(operand, it)));
    List<Implicit> all = List.copyOf(overlapped.values());
    return all.equals(halves)
        ? List.of(fix(missing, halves).preferred())
        : List.of(fix(missing, halves), fix(missing, all));
  }

  private Fix fix(List<Implicit> missing, List<Implicit> replacing) {
    List<String> steps = new ArrayList<>();
    List<Edit> edits = new ArrayList<>();
    List<Implicit> added = missing.stream().filter(it -> !replacing.contains(it)).toList();
    int end = endOfExplicit();
    for (Implicit operand : required) {
      String reason = placed.node().opcode() + " needs " + operand;
      if (added.contains(operand)) {
        edits.add(insert(end, operand, edits.isEmpty(), reason));
      } else if (replacing.contains(operand)) {
        MachineOperand.Register old = standIn(operand).orElseThrow();
        steps.add("replace " + old.name() + " by " + operand.register);
        edits.add(new Edit(placed.span(old.nameWord()), operand.register, reason));
        end = Math.max(end, old.end());
      } else {
        end = Math.max(end, endOf(operand));
      }
    }
    if (!added.isEmpty()) {
      steps.add("add " + list(added));
    }
    String title = String.join(", and ", steps);
    return new Fix(Character.toUpperCase(title.charAt(0)) + title.substring(1), () -> edits);
  }

  static String list(List<Implicit> operands) {
    return operands.stream().map(Implicit::toString).collect(Collectors.joining(", "));
  }

  /** Right after the opcode there is no comma to put before it, so one goes behind it instead. */
  private Edit insert(int end, Implicit operand, boolean isFirst, String reason) {
    MachineInstruction instruction = placed.node();
    int opcode = instruction.opcodeWord().end();
    boolean isFollowed =
        !instruction.annotations().isEmpty()
            || instruction.operands().stream().anyMatch(it -> it.end() > opcode);
    String text =
        end == opcode && isFollowed
            ? " " + operand + ","
            : (end == opcode && isFirst ? " " : ", ") + operand;
    return Edit.insert(placed.origin() + end, text, reason);
  }

  private int endOfExplicit() {
    return placed.node().operands().stream()
        .filter(it -> !it.isImplicit())
        .mapToInt(Node::end)
        .reduce(placed.node().opcodeWord().end(), Math::max);
  }

  private int endOf(Implicit operand) {
    return registers()
        .filter(it -> operand.equals(new Implicit(it.name(), it.isDef())))
        .mapToInt(Node::end)
        .findFirst()
        .orElse(0);
  }

  private Stream<MachineOperand.Register> registers() {
    return placed.node().operands().stream()
        .filter(MachineOperand.Register.class::isInstance)
        .map(MachineOperand.Register.class::cast);
  }

  private boolean overlaps(String one, String other) {
    return target
        .register(one)
        .flatMap(first -> target.register(other).filter(first::overlaps))
        .isPresent();
  }
}
