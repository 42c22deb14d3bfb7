package mirls.passes.flow;

import java.util.BitSet;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.PhysicalRegister;

/** Finds the writes that happen only under a condition, going down one block. */
final class Predication {
  private final MirScope scope;
  private final RegisterUnits units;
  private final BitSet held = new BitSet();

  Predication(MirScope scope, RegisterUnits units, List<ListedLiveIn> liveIns) {
    this.scope = scope;
    this.units = units;
    liveIns.forEach(it -> held.or(it.units()));
  }

  /**
   * LLVM gives a predicated write an implicit use where the old value matters. A text that lacks it
   * is taken to mean the same if its live-ins and flags keep a value in the register.
   */
  Access access(Mention mention, PhysicalRegister register) {
    BitSet own = units.of(register);
    MachineInstruction instruction = mention.site().instruction();
    if (!mention.register().isDef()) {
      return new Access(mention, register, own, false, false);
    }
    boolean isPredicated = isPredicated(instruction);
    // Hexagon marks no operand as a predicate, so the implicit use is the only sign.
    if ((isPredicated
            || (scope.target().name().equals("Hexagon") && !mention.register().isImplicit()))
        && usesImplicitly(instruction, register)) {
      return new Access(mention, register, own, true, true);
    }
    boolean keepsOld =
        isPredicated
            && !mention.register().isImplicit()
            && !isTied(mention)
            && held.intersects(own);
    return new Access(mention, register, own, keepsOld, !keepsOld);
  }

  void pass(Step step) {
    for (Access read : step.reads()) {
      if (read.operand().has(RegisterFlag.KILLED)) {
        held.andNot(read.units());
      }
    }
    step.end(held);
    for (Access write : step.writes()) {
      if (!write.operand().has(RegisterFlag.DEAD)) {
        held.or(write.units());
      }
    }
  }

  private boolean isPredicated(MachineInstruction instruction) {
    List<OperandInfo> expected =
        scope.opcodeOf(instruction).map(MachineOpcode::operands).orElse(List.of());
    for (int index = 0; index < expected.size(); index++) {
      if (expected.get(index).isPredicate()
          && instruction.operand(index) instanceof MachineOperand.Register condition
          && condition.isPhysical()
          && scope
              .target()
              .register(condition.name())
              .filter(it -> !it.isAlwaysReserved())
              .isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** A select such as MOVCCr takes the old value as an input. */
  private boolean isTied(Mention definition) {
    return scope.opcodeOf(definition.site().instruction()).stream()
        .flatMap(it -> it.operands().stream())
        .anyMatch(it -> it.tiedTo() == definition.index());
  }

  private boolean usesImplicitly(MachineInstruction instruction, PhysicalRegister register) {
    return instruction.operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register use
                    && use.isImplicit()
                    && !use.isDef()
                    && !use.has(RegisterFlag.UNDEF)
                    && scope.target().register(use.name()).filter(register::overlaps).isPresent());
  }
}
