package mirls.passes.statepoint;

import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMap.Section;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.stackmap.Frame;
import mirls.passes.tables.RegisterMask;
import mirls.passes.tables.Target;

/**
 * Marks a value that the runtime would look for in a register that the call destroys. Until the
 * frame is laid out that is normal, for {@code fixup-statepoint-caller-saved} has yet to spill it.
 */
final class ClobberedValues {
  private ClobberedValues() {}

  static void check(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    if (map.isStatepoint() && map.fault() == null && Frame.isLaidOut(scope)) {
      map.mask(scope.target())
          .ifPresent(mask -> check(placed, map, mask, scope.target(), findings));
    }
  }

  private static void check(
      Placed<MachineInstruction> placed,
      StackMap map,
      RegisterMask mask,
      Target target,
      Findings findings) {
    boolean deoptIsLiveIn =
        (map.valueOf(StackMap.Field.FLAGS).orElseThrow() & StackMaps.DEOPT_LIVE_IN) != 0;
    for (Section section :
        deoptIsLiveIn
            ? List.of(Section.GC_POINTERS)
            : List.of(Section.DEOPT, Section.GC_POINTERS)) {
      for (StackMapRecord record : map.records(section)) {
        if (map.operand(record.first()) instanceof MachineOperand.Register register
            && register.isPhysical()
            && !register.has(RegisterFlag.UNDEF)
            && target
                .register(register.name())
                .filter(it -> !mask.preserves(it) && !it.isConstant())
                .isPresent()) {
          findings.warning(
              placed.span(register),
              Code.STATEPOINT_CLOBBERED,
              "this "
                  + section.noun()
                  + " is lost during the call, as "
                  + mask.name()
                  + " does not preserve "
                  + register.name()
                  + ": expected a spill");
        }
      }
    }
  }
}
