package mirls.passes.fold;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.scope.MirScope;

/**
 * The place of an offset in an AMDGPU function, in terms that hold for every draft of it.
 *
 * @param operand its index as written, or -1 on the opcode
 */
record OperandPlace(int position, int operand) {
  static Optional<OperandPlace> at(MirScope scope, int offset) {
    if (Gpu.among(scope.subtargets()).isEmpty()) {
      return Optional.empty();
    }
    return MirFlow.of(scope).siteAt(offset).flatMap(site -> within(site, offset));
  }

  private static Optional<OperandPlace> within(MachineSite site, int offset) {
    List<MachineOperand> operands = site.instruction().operands();
    for (int index = 0; index < operands.size(); index++) {
      if (site.span(operands.get(index)).touches(offset)) {
        return Optional.of(new OperandPlace(site.position(), index));
      }
    }
    return site.opcodeSpan().touches(offset)
        ? Optional.of(new OperandPlace(site.position(), -1))
        : Optional.empty();
  }

  boolean isOnNumber(MirScope scope) {
    MachineOperand written = MirFlow.of(scope).sites().get(position).instruction().operand(operand);
    return written != null && written.bare() instanceof MachineOperand.Immediate;
  }

  Inst inst(Draft draft) {
    return draft.written().get(position);
  }

  Optional<Arg> arg(Draft draft) {
    return operand < 0 ? Optional.empty() : Optional.of(inst(draft).writtenArgs().get(operand));
  }
}
