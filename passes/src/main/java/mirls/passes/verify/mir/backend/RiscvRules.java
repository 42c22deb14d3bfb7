package mirls.passes.verify.mir.backend;

import java.util.List;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.tables.Limit;

/**
 * Immediates are limited even beside a stack slot, and most take neither a register nor a symbol.
 */
enum RiscvRules implements BackendRules {
  INSTANCE;

  private static final long DYNAMIC_ROUNDING = 7;
  private static final List<Long> NO_ROUNDING_MODES = List.of(5L, 6L);

  @Override
  public void checkInstruction(TargetSite at) {
    at.opcode()
        .limits()
        .forEach(
            (index, limit) -> {
              checkKind(at.varyingByRelease(), index, limit);
              at.requireTabled(index);
              if (limit.gaps().equals(NO_ROUNDING_MODES)) {
                checkRounding(at.varyingByRelease(), index);
              }
            });
  }

  private static void checkKind(TargetSite at, int index, Limit limit) {
    MachineOperand operand = at.instruction().operands().get(index);
    boolean isWrong =
        operand instanceof MachineOperand.Register
            ? at.opcode().operands().get(index).classNames().isEmpty()
            : limit.refusesSymbols() && !(operand.bare() instanceof MachineOperand.Immediate);
    if (isWrong) {
      at.expect(
          operand,
          Code.MIR_OPERAND_KIND,
          "an immediate as operand " + index + " of " + at.opcode());
    }
  }

  private static void checkRounding(TargetSite at, int index) {
    if (at.opcode().name().startsWith("Pseudo")
        && at.opcode().operands().size() > index + 2
        && at.instruction().operand(index) instanceof MachineOperand.Immediate mode
        && mode.value() == DYNAMIC_ROUNDING
        && at.instruction().operands().stream()
            .noneMatch(
                it ->
                    it instanceof MachineOperand.Register use
                        && !use.isDef()
                        && use.name().equals("$frm"))) {
      at.error(
          mode,
          Code.MIR_IMPLICIT_OPERAND,
          "the rounding mode 7 is that in $frm, so it needs 'implicit $frm'");
    }
  }

  @Override
  public boolean hasFixedBankSizes() {
    return false;
  }
}
