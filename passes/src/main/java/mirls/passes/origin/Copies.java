package mirls.passes.origin;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;

/** Recognises the instructions that give a register the value of another. */
final class Copies {
  private Copies() {}

  /** The operand that a definition copies, if it copies one that has a value. */
  static Optional<Mention> sourceOf(MirScope scope, Mention definition) {
    MachineSite site = definition.site();
    if (definition.index() != 0 || site.instruction().defCount() != 1) {
      return Optional.empty();
    }
    int index = sourceIndex(scope, site);
    return site.instruction().operand(index) instanceof MachineOperand.Register source
            && !source.isDef()
            && !source.isImplicit()
            && !source.has(RegisterFlag.UNDEF)
            && (source.isVirtual() || (source.isPhysical() && !isConstant(scope, source)))
        ? Optional.of(new Mention(site, index, source))
        : Optional.empty();
  }

  /** The gc pointer that a definition of a STATEPOINT is the new value of. */
  static Optional<Mention> relocatedBy(Mention definition) {
    List<MachineOperand> operands = definition.site().instruction().operands();
    for (int index = 0; index < operands.size(); index++) {
      if (definition.site().opcode().equals("STATEPOINT")
          && operands.get(index) instanceof MachineOperand.Register it
          && it.tiedTo() == definition.index()
          && it.isRead()) {
        return Optional.of(new Mention(definition.site(), index, it));
      }
    }
    return Optional.empty();
  }

  private static int sourceIndex(MirScope scope, MachineSite site) {
    MachineInstruction instruction = site.instruction();
    if (site.opcode().equals("COPY") || isRenaming(scope, instruction)) {
      return 1;
    }
    Transfer transfer = Transfer.of(scope.target(), site).orElse(null);
    if (transfer == null) {
      return isPlainMove(scope, instruction) ? 1 : -1;
    }
    int source = transfer.number();
    boolean copies =
        switch (transfer.kind()) {
          case "copy" -> true;
          case "copy-twice" ->
              instruction.operand(source) instanceof MachineOperand.Register first
                  && instruction.operand(source + 1) instanceof MachineOperand.Register second
                  && first.name().equals(second.name())
                  && first.subRegister() == null
                  && second.subRegister() == null;
          case "copy-zero" ->
              IntStream.range(1, instruction.explicitCount())
                  .allMatch(it -> it == source || isZero(scope, instruction.operands().get(it)));
          default -> false;
        };
    return copies ? source : -1;
  }

  /** A KILL stands where a copy had the same register on both sides. */
  private static boolean isRenaming(MirScope scope, MachineInstruction instruction) {
    return instruction.opcode().equals("KILL")
        && instruction.operand(0) instanceof MachineOperand.Register to
        && instruction.operand(1) instanceof MachineOperand.Register from
        && scope
            .target()
            .register(to.name())
            .flatMap(it -> scope.target().register(from.name()).filter(it::overlaps))
            .isPresent();
  }

  /** One that is marked as a move, and is neither predicated nor sets flags. */
  private static boolean isPlainMove(MirScope scope, MachineInstruction instruction) {
    MachineOpcode opcode = scope.opcodeOf(instruction).orElse(null);
    if (opcode == null || !opcode.is(OpcodeFlag.MOVE_REG)) {
      return false;
    }
    for (int index = 2; index < instruction.explicitCount(); index++) {
      if (opcode.operand(index).filter(it -> it.isPredicate() || it.isOptionalDef()).isEmpty()
          || (instruction.operand(index) instanceof MachineOperand.Register it
              && !it.name().equals(MachineOperand.Register.NONE))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isZero(MirScope scope, MachineOperand operand) {
    return (operand instanceof MachineOperand.Immediate number && number.value() == 0)
        || (operand instanceof MachineOperand.Register register && isConstant(scope, register));
  }

  private static boolean isConstant(MirScope scope, MachineOperand.Register register) {
    return scope
        .target()
        .register(register.name())
        .filter(PhysicalRegister::isConstant)
        .isPresent();
  }
}
