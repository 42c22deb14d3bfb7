package mirls.passes.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Word;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.SubRegisterIndex;
import mirls.passes.tables.Target;

/** The liveness of a machine function's virtual registers, as wholes or by their lanes. */
public final class LiveVirtuals {
  private record Wholes(LiveVirtuals live) {}

  private record Lanes(LiveVirtuals live) {}

  private final Target target;
  private final boolean byLanes;
  private final LiveValues values;
  private final Map<String, Long> everWritten = new HashMap<>();

  /** As kill flags see it: the definition of a part reads the register. */
  public static LiveVirtuals asWholes(MirScope scope) {
    return scope.derived(Wholes.class, () -> new Wholes(new LiveVirtuals(scope, false))).live;
  }

  public static LiveVirtuals byLanes(MirScope scope) {
    return scope.derived(Lanes.class, () -> new Lanes(new LiveVirtuals(scope, true))).live;
  }

  private LiveVirtuals(MirScope scope, boolean byLanes) {
    this.target = scope.target();
    this.byLanes = byLanes;
    MirFlow flow = MirFlow.of(scope);
    values = new LiveValues(flow.graph());
    for (VirtualRegister register : flow.virtualRegisters().values()) {
      for (Mention mention : register.mentions()) {
        if (mention.register().isDef()) {
          everWritten.merge(register.name(), lanesOf(mention.register()), (a, b) -> a | b);
        }
      }
      List<LiveValues.Touch> touches = new ArrayList<>();
      for (Mention mention : register.mentions()) {
        boolean isOnEdge = mention.site().isPhi() && !mention.register().isDef();
        Point point = isOnEdge ? flow.pointOf(mention) : headOf(flow, mention.site());
        if (point != null && !mention.site().isDebug()) {
          touches.add(
              new LiveValues.Touch(point, read(mention.register()), written(mention.register())));
        }
      }
      values.add(register.name(), touches);
    }
  }

  public LiveValues values() {
    return values;
  }

  /** The live lanes of each register that is live at the end of a block. */
  public Map<String, Long> atEnd(int block) {
    Map<String, Long> live = new HashMap<>();
    values.atEnd(block).forEach(it -> live.put(it.name(), it.lanes()));
    return live;
  }

  /** The lanes that an operand takes from before its instruction. */
  public long read(MachineOperand.Register operand) {
    if (operand.isDef()) {
      boolean keepsRest = operand.subRegister() != null && !operand.has(RegisterFlag.UNDEF);
      return keepsRest && !byLanes ? LiveValues.ALL_LANES : 0;
    }
    return operand.isRead()
        ? lanesOf(operand) & everWritten.getOrDefault(operand.name(), LiveValues.ALL_LANES)
        : 0;
  }

  /** The lanes whose old value an operand ends. */
  public long written(MachineOperand.Register operand) {
    if (!operand.isDef()) {
      return 0;
    } else if (operand.subRegister() == null || operand.has(RegisterFlag.UNDEF)) {
      return LiveValues.ALL_LANES;
    }
    return byLanes ? lanesOf(operand) : 0;
  }

  /** The operands of a bundle that are virtual registers, without those of debug instructions. */
  public static List<Mention> mentionsIn(List<MachineSite> bundle) {
    List<Mention> found = new ArrayList<>();
    for (MachineSite site : bundle) {
      List<MachineOperand> operands = site.instruction().operands();
      for (int index = 0; index < operands.size() && !site.isDebug(); index++) {
        if (operands.get(index) instanceof MachineOperand.Register it && it.isVirtual()) {
          found.add(new Mention(site, index, it));
        }
      }
    }
    return found;
  }

  private long lanesOf(MachineOperand.Register operand) {
    Word part = operand.subRegister();
    return part == null || !byLanes
        ? LiveValues.ALL_LANES
        : target
            .subRegisterIndex(part.text())
            .map(SubRegisterIndex::laneMask)
            .orElse(LiveValues.ALL_LANES);
  }

  /** All instructions of a bundle read before any of them writes. */
  private static MachineSite headOf(MirFlow flow, MachineSite site) {
    int position = site.position();
    while (position > 0 && flow.sites().get(position).bundled()) {
      position--;
    }
    return flow.sites().get(position);
  }
}
