package mirls.passes.verify.mir.backend;

import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.tables.Limit;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Subtarget;

/** What only instruction selection may use, the registers of Thumb-1, and the lanes of a move. */
enum ArmRules implements BackendRules {
  INSTANCE;

  private static final Pattern SETS_FLAGS =
      Pattern.compile("(t2|t)?(ADD|SUB|RSB|ADC|SBC|LSL)S(ri|rr|rs[ir]?|i3|i8)?");
  private static final Pattern LOW = Pattern.compile("\\$r[0-7]");
  private static final Pattern HIGH = Pattern.compile("\\$(r([89]|1[0-2])|sp|lr|pc)");
  private static final int FIRST_LISTED = 2;
  private static final int FIRST_LANE = 4;

  @Override
  public void checkInstruction(TargetSite at) {
    BackendRules.super.checkInstruction(at);
    switch (at.opcode().name()) {
      case "tMOVr" -> checkMove(at);
      case "tPUSH" -> checkList(at, "$lr");
      case "tPOP_RET" -> checkList(at, "$pc");
      case "tPOP" -> checkList(at, "");
      case "MVE_VMOV_q_rr" -> checkLanes(at);
      default -> checkSelected(at);
    }
  }

  private static void checkSelected(TargetSite at) {
    if (at.opcode().is(OpcodeFlag.HAS_POST_ISEL_HOOK)
        && SETS_FLAGS.matcher(at.opcode().name()).matches()) {
      at.error(
          at.instruction().opcodeWord(),
          Code.MIR_PROPERTY,
          at.opcode()
              + " exists only during instruction selection: expected the opcode without the S, defining $cpsr");
    }
  }

  private static void checkMove(TargetSite at) {
    Subtarget subtarget = at.subtarget();
    if (!subtarget.isInferred()
        && !subtarget.has("v6")
        && (subtarget.cpu().isEmpty() || subtarget.hasKnownCpu())
        && at.instruction().operands().stream()
            .limit(2)
            .noneMatch(
                it ->
                    it instanceof MachineOperand.Register register
                        && HIGH.matcher(register.name()).matches())) {
      at.error(
          at.instruction().opcodeWord(),
          Code.MIR_REGISTER_CLASS,
          "before ARMv6, tMOVr needs one of $r8 to $pc; tMOVSr moves between the others");
    }
  }

  private static void checkList(TargetSite at, String further) {
    for (MachineOperand operand :
        at.instruction().operands().subList(FIRST_LISTED, at.instruction().explicitCount())) {
      if (operand instanceof MachineOperand.Register it
          && !LOW.matcher(it.name()).matches()
          && !it.name().equals(further)) {
        at.expect(
            it,
            Code.MIR_REGISTER_CLASS,
            "one of $r0 to $r7"
                + (further.isEmpty() ? "" : " or " + further)
                + " in "
                + at.opcode());
      }
    }
  }

  private static void checkLanes(TargetSite at) {
    at.require(FIRST_LANE, new Limit(2, 3));
    if (at.instruction().operand(FIRST_LANE) instanceof MachineOperand.Immediate upper) {
      at.require(FIRST_LANE + 1, new Limit(upper.value() - 2, upper.value() - 2));
    }
  }
}
