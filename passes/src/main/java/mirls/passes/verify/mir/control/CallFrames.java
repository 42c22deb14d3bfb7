package mirls.passes.verify.mir.control;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.machine.FrameAdjustment;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Target;

/** Marks a call frame that is set up or torn down twice, or is still open at a return. */
public final class CallFrames {
  private CallFrames() {}

  public static void check(MirScope scope, MirFlow flow, Findings findings) {
    Target target = scope.target();
    if (!flow.hasSoundGraph()
        || flow.opcodes().stream()
            .noneMatch(it -> target.opensCallFrame(it) || target.closesCallFrame(it))) {
      return;
    }
    Map<Integer, Optional<MachineSite>> openAtExit = new HashMap<>();
    for (int block : flow.graph().reversePostOrder()) {
      MachineSite open =
          flow.graph().predecessors(block).stream()
              .filter(openAtExit::containsKey)
              .findFirst()
              .flatMap(openAtExit::get)
              .orElse(null);
      for (MachineSite site : flow.blocks().get(block).sites()) {
        boolean opens = target.opensCallFrame(site.opcode());
        boolean closes = target.closesCallFrame(site.opcode());
        if (closes && open == null) {
          findings.error(site.opcodeSpan(), Code.MIR_CALL_FRAME, "no call frame is open here");
          return;
        } else if (open != null && (opens || returns(scope, site))) {
          findings.error(
              open.opcodeSpan(),
              Code.MIR_CALL_FRAME,
              "this call frame is still open at the next " + site.opcode());
          return;
        } else if (closes
            && open != null
            && FrameAdjustment.of(open.instruction()).size()
                instanceof MachineOperand.Immediate size
            && FrameAdjustment.of(open.instruction()).pushed()
                instanceof MachineOperand.Immediate pushed
            && FrameAdjustment.of(site.instruction()).size()
                instanceof MachineOperand.Immediate freed
            && freed.value() != size.value() + pushed.value()) {
          findings.error(
              site.span(freed),
              Code.MIR_CALL_FRAME,
              "expected "
                  + (size.value() + pushed.value())
                  + ", the size of the open call frame, found "
                  + freed.value());
        }
        open = opens ? site : closes ? null : open;
      }
      openAtExit.put(block, Optional.ofNullable(open));
    }
  }

  private static boolean returns(MirScope scope, MachineSite site) {
    return scope.opcodeOf(site.instruction()).filter(it -> it.is(OpcodeFlag.RETURN)).isPresent();
  }
}
