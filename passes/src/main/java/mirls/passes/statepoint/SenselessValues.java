package mirls.passes.statepoint;

import mirls.grammar.ir.Vocabulary;

import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.stackmap.Oddity;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.Ties;
import mirls.passes.scope.MirScope;

/** Marks the operands of a well-formed stack map that LLVM loads although they mean nothing. */
record SenselessValues(
    MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
  static void check(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    if (map.fault() == null) {
      Findings withRivals = RepairFixes.withOtherReadings(placed, map, findings);
      Oddity.in(map).stream()
          .filter(oddity -> Ties.written(map, oddity.index()) < 0 || Ties.areRight(map))
          .forEach(new SenselessValues(scope, placed, map, withRivals)::report);
      new SenselessValues(scope, placed, map, findings).checkMask();
    }
  }

  private void report(Oddity oddity) {
    int index = oddity.index();
    String found = map.nameOf(index);
    switch (oddity.kind()) {
      case NEGATIVE_BYTES ->
          warn(
              index,
              Code.STATEPOINT_META_OPERAND,
              "expected 0 or more patch bytes, found " + found);
      case UNCALLABLE_TARGET ->
          warn(
              index,
              Code.STATEPOINT_TARGET,
              "expected a symbol, a register or an address to call, found "
                  + OperandKinds.describe(map.operand(index)));
      case UNKNOWN_CONVENTION ->
          warn(
              index,
              Code.STATEPOINT_CONVENTION,
              Vocabulary.LLVM + " has no calling convention " + found,
              ConventionFixes.of(scope, map, span(index)));
      case UNKNOWN_FLAGS ->
          UnknownFlags.report(
              map.immediateAt(index).orElseThrow(), span(index), Severity.WARNING, findings);
      case MISPLACED_ALLOCA ->
          warn(
              index,
              Code.STATEPOINT_RECORD,
              "expected a gc alloca to be an address, with the tag 0");
      case NO_SUCH_POINTER ->
          warnOfMap(
              oddity,
              Code.STATEPOINT_MAP_INDEX,
              "expected the position of a gc pointer (" + positions() + "), found " + found);
      case SECOND_BASE ->
          warnOfMap(
              oddity,
              Code.STATEPOINT_MAP_INDEX,
              "an earlier pair gives gc pointer " + found + " another base");
      case UNPAIRED_POINTER ->
          warnOfMap(
              oddity,
              Code.STATEPOINT_UNPAIRED,
              "no pair of the gc map names this gc pointer, so the stack map leaves it out");
    }
  }

  private String positions() {
    int count = map.records(StackMap.Section.GC_POINTERS).size();
    return count == 0 ? "there is none" : count == 1 ? "only 0" : "0 to " + (count - 1);
  }

  private void checkMask() {
    if (map.isStatepoint()
        && placed.node().operands().stream().noneMatch(MachineOperand::isRegisterMask)) {
      warn(
          map.end() - 1,
          Code.STATEPOINT_MASK,
          "expected a register mask after this: without one, the call seems to preserve every register");
    }
  }

  private void warnOfMap(Oddity oddity, Code code, String message) {
    warn(oddity.index(), code, message, GcMapFixes.of(scope, placed, map, oddity));
  }

  private void warn(int index, Code code, String message) {
    warn(index, code, message, List.of());
  }

  private void warn(int index, Code code, String message, List<Fix> fixes) {
    findings.add(Diagnostic.warning(span(index), code, message), fixes);
  }

  private Span span(int index) {
    return placed.span(map.operand(index));
  }
}
