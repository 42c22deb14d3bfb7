package mirls.passes.statepoint;

import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.StackMap;
import mirls.passes.roles.StackMap.Field;
import mirls.passes.roles.StackMaps;
import mirls.passes.scope.MirScope;

/** Marks the operands of a well-formed stack map that LLVM loads although they mean nothing. */
final class SenselessValues {
  private final Placed<MachineInstruction> placed;
  private final StackMap map;
  private final Findings findings;

  private SenselessValues(Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    this.placed = placed;
    this.map = map;
    this.findings = findings;
  }

  static void check(MirScope scope, Findings findings) {
    StackMaps maps = StackMaps.of(scope);
    for (Placed<MachineInstruction> placed : maps.instructions()) {
      StackMap map = maps.decode(placed.node());
      if (map.fault() == null && map.form() != StackMap.Form.STACKMAP) {
        new SenselessValues(placed, map, findings).check();
      }
    }
  }

  private void check() {
    long convention = map.valueOf(Field.CONVENTION).orElseThrow();
    if (CallingConventions.name(convention).isEmpty()) {
      warn(
          map.indexOf(Field.CONVENTION),
          "statepoint.convention",
          "LLVM 22 has no calling convention " + convention);
    }
    long bytes = map.valueOf(Field.BYTES).orElseThrow();
    if (bytes < 0) {
      warn(
          map.indexOf(Field.BYTES),
          "statepoint.meta-operand",
          "expected 0 or more patch bytes, found " + bytes);
    }
    MachineOperand target = map.operand(map.indexOf(Field.TARGET)).bare();
    if (!isCallable(target)) {
      warn(
          map.indexOf(Field.TARGET),
          "statepoint.target",
          "expected a symbol, a register or an address to call, found "
              + OperandKinds.describe(target));
    }
    if (map.isStatepoint()) {
      UnknownFlags.report(
          map.valueOf(Field.FLAGS).orElseThrow(),
          span(map.indexOf(Field.FLAGS)),
          Severity.WARNING,
          findings);
      checkGcMap();
      if (placed.node().operands().stream().noneMatch(MachineOperand::isRegisterMask)) {
        warn(
            map.end() - 1,
            "statepoint.mask",
            "expected a register mask after this: without one, the call seems to preserve every register");
      }
    }
  }

  private static boolean isCallable(MachineOperand target) {
    return target instanceof MachineOperand.Register
        || target instanceof MachineOperand.Immediate
        || (target instanceof MachineOperand.Symbol && !target.isRegisterMask());
  }

  private void checkGcMap() {
    int count = map.records(StackMap.Section.GC_POINTERS).size();
    String range = count == 0 ? "there is none" : count == 1 ? "only 0" : "0 to " + (count - 1);
    map.pairs().stream()
        .flatMap(pair -> Stream.of(pair.base(), pair.derived()))
        .filter(index -> map.gcPointerNamedBy(index).isEmpty())
        .findFirst()
        .ifPresent(
            index ->
                warn(
                    index,
                    "statepoint.map-index",
                    "expected the position of a gc pointer ("
                        + range
                        + "), found "
                        + map.immediateAt(index).orElseThrow()));
  }

  private void warn(int index, String code, String message) {
    findings.add(Diagnostic.warning(span(index), code, message));
  }

  private Span span(int index) {
    return placed.span(map.operand(index));
  }
}
