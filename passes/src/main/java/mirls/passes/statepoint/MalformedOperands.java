package mirls.passes.statepoint;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Fault;
import mirls.passes.roles.stackmap.StatepointWalk;
import mirls.passes.scope.MirScope;

/**
 * Marks the one operand at which a stack map stops making sense.
 *
 * <pre>
 * before: STATEPOINT 0, 0, 0, @f, 7, 0, 2, 0, ...
 * after:  STATEPOINT 0, 0, 0, @f, 2, 0, 2, 0, ...
 * </pre>
 */
final class MalformedOperands {
  private MalformedOperands() {}

  static void check(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    Fault fault = map.fault();
    if (fault == null) {
      return;
    }
    boolean hasOperand = fault.index() >= placed.node().defCount();
    Span span = placed.span(hasOperand ? map.operand(fault.index()) : placed.node().opcodeWord());
    Severity severity = StatepointWalk.passesInLlvm(map) ? Severity.WARNING : Severity.ERROR;
    findings.add(
        new Diagnostic(span, severity, code(fault), fault.message()),
        RepairFixes.of(scope, placed, map, fault));
  }

  private static Code code(Fault fault) {
    return switch (fault.kind()) {
      case META_OPERAND -> Code.STATEPOINT_META_OPERAND;
      case CONSTANT_TAG, CONSTANT_VALUE -> Code.STATEPOINT_CONSTANT_TAG;
      case COUNT -> Code.STATEPOINT_COUNT;
      case RECORD -> Code.STATEPOINT_RECORD;
      case TRUNCATED -> Code.STATEPOINT_TRUNCATED;
      case SURPLUS -> Code.STATEPOINT_SURPLUS;
    };
  }
}
