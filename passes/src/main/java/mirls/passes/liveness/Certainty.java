package mirls.passes.liveness;

import java.util.List;
import java.util.Set;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.Graph;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Whether the text of a function tells enough for its liveness to be rewritten. */
final class Certainty {
  private Certainty() {}

  static boolean holds(MirScope scope, PhysicalFlow flow) {
    return !scope.isListing()
        && flow.knowsCalls()
        && flow.flow().blocks().stream().allMatch(it -> listsItsTargets(flow.flow(), it))
        && flow.flow().blocks().stream().allMatch(it -> listsItsFallthrough(scope, it))
        && flow.flow().sites().stream().allMatch(it -> isComplete(scope, it.instruction()));
  }

  /** An implicit operand that is not written yet would change what is live. */
  private static boolean isComplete(MirScope scope, MachineInstruction instruction) {
    MachineOpcode opcode = scope.opcodeOf(instruction).orElse(null);
    if (opcode == null || instruction.explicitCount() < opcode.operands().size()) {
      return false;
    }
    return opcode.is(OpcodeFlag.CALL)
        || (opcode.implicitUses().stream().allMatch(it -> names(instruction, it, false))
            && opcode.implicitDefs().stream().allMatch(it -> names(instruction, it, true)));
  }

  private static boolean names(MachineInstruction instruction, String register, boolean defines) {
    return instruction.operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register written
                    && written.isDef() == defines
                    // In wave32, $vcc_lo stands for $vcc.
                    && written.name().startsWith(register));
  }

  /** A branch that {@code successors:} leaves out is an edge that the graph lacks. */
  private static boolean listsItsTargets(MirFlow flow, MachineBlock block) {
    Set<Integer> successors = Set.copyOf(flow.graph().successors(block.index()));
    for (MachineSite site : block.sites()) {
      for (MachineOperand operand : site.instruction().operands()) {
        if (!site.isPhi()
            && operand instanceof MachineOperand.Slot slot
            && slot.kind() == MachineOperand.Slot.Kind.BLOCK) {
          MachineBlock target = flow.block(slot.number());
          if (target == null || !successors.contains(target.index())) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** So is the way on after a conditional branch, and any target of a jump through a register. */
  private static boolean listsItsFallthrough(MirScope scope, MachineBlock block) {
    Graph graph = MirFlow.of(scope).graph();
    List<MachineOpcode> last =
        block.lastBundle().stream()
            .flatMap(it -> scope.opcodeOf(it.instruction()).stream())
            .toList();
    if (last.stream()
        .anyMatch(it -> it.is(OpcodeFlag.INDIRECT_BRANCH) && !it.is(OpcodeFlag.RETURN))) {
      return !block.successors().isEmpty() || graph.size() == 1;
    }
    boolean goesOn =
        last.stream().anyMatch(it -> it.is(OpcodeFlag.BRANCH))
            && last.stream().noneMatch(it -> it.is(OpcodeFlag.BARRIER));
    return !goesOn
        || block.index() + 1 == graph.size()
        || graph.successors(block.index()).contains(block.index() + 1);
  }
}
