package mirls.passes.dump;

import java.util.EnumSet;
import java.util.Set;
import mirls.grammar.dump.Section;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;

/** Tells the findings that may be due only to what a section leaves out, or to work under way. */
public final class MissingFacts {
  /** What needs the header of a function, or all of its blocks. */
  private static final Set<Code> OF_WHOLE_FUNCTIONS =
      EnumSet.of(
          Code.IR_REDEFINED,
          Code.IR_NUMBERING,
          Code.IR_PHI,
          Code.IR_DOMINANCE,
          Code.IR_TERMINATOR,
          Code.IR_EXCEPTION_PAD,
          Code.STATEPOINT_TOKEN,
          Code.STATEPOINT_STRATEGY,
          Code.STATEPOINT_STALE_POINTER,
          Code.STATEPOINT_WRONG_BASE);

  /** What may not hold until {@code finalize-isel}. LLVM does not verify the code before that. */
  private static final Set<Code> OF_FINISHED_CODE =
      EnumSet.of(
          Code.MIR_IMPLICIT_OPERAND,
          Code.MIR_REGISTER_CLASS,
          Code.MIR_OPERAND_KIND,
          Code.MIR_LIVENESS,
          Code.MIR_PHI,
          Code.MIR_SUCCESSOR,
          Code.MIR_TERMINATOR,
          Code.MIR_CALL_FRAME);

  private MissingFacts() {}

  /** The stack slots in a stack map get their tags only then, too. */
  public static boolean mayCauseBeforeFinalizing(Diagnostic found) {
    return OF_FINISHED_CODE.contains(found.code()) || found.code().family().equals("statepoint");
  }

  /** SPIR-V's passes hand types and globals to their own intrinsics in ways that IR forbids. */
  public static boolean isPrivateToBackend(String line) {
    return line.contains("@llvm.spv.");
  }

  public static boolean mayCause(Section section, boolean isWhole, Diagnostic found) {
    if (!section.isIr()) {
      return false;
    }
    boolean isPartial = section.kind() == Section.Kind.IR_BLOCKS || !isWhole;
    return isPartial
        && (OF_WHOLE_FUNCTIONS.contains(found.code()) || found.code().family().equals("syntax"));
  }
}
