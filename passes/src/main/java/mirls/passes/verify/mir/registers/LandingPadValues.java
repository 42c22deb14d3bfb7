package mirls.passes.verify.mir.registers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/**
 * Warns of a value that a landing pad needs, and that its block defines only after the call that
 * throws. The verifier takes the edge to start at the block's end.
 *
 * <pre>
 * before: CALL @f   %0 = MOV64ri 16   bb.2 (landing-pad):  $rax = COPY %0
 * after:  %0 = MOV64ri 16   CALL @f   bb.2 (landing-pad):  $rax = COPY %0
 * </pre>
 */
public final class LandingPadValues {
  /** For each block that leads to a landing pad, the position of its last call. */
  private record Throwers(Map<Integer, Integer> lastCalls) {}

  private LandingPadValues() {}

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    Map<Integer, Integer> lastCalls =
        scope.derived(Throwers.class, () -> throwers(scope, flow)).lastCalls;
    if (lastCalls.isEmpty()) {
      return;
    }
    List<Mention> definitions = flow.definitions(register.name());
    MachineSite site = definitions.size() == 1 ? definitions.get(0).site() : null;
    if (site != null
        && site.position() > lastCalls.getOrDefault(site.block(), Integer.MAX_VALUE)
        && !site.opcode().equals("IMPLICIT_DEF")) {
      useAfterUnwinding(scope, register, site.block())
          .ifPresent(
              use ->
                  findings.warning(
                      use.span(),
                      Code.MIR_LIVENESS,
                      register.name()
                          + " holds no value here if the call in "
                          + flow.blocks().get(site.block()).name()
                          + " throws, as it is defined after that call"));
    }
  }

  /** A use behind a pad that other blocks lead to as well is a fault of another rule. */
  private static Optional<Mention> useAfterUnwinding(
      MirScope scope, VirtualRegister register, int thrower) {
    MirFlow flow = MirFlow.of(scope);
    int pad =
        padsOf(flow, thrower)
            .filter(it -> flow.graph().dominators().dominates(thrower, it))
            .findFirst()
            .orElse(-1);
    if (pad < 0) {
      return Optional.empty();
    }
    Map<Integer, BlockUses> blocks = BlockUses.of(flow, register.mentions());
    Demand demand =
        Demand.of(
            flow, register.mentions(), blocks, Horizon.of(scope).mayFollow(IntStream.of(pad)));
    return Optional.ofNullable(blocks.get(pad))
        .map(it -> it.exposed)
        .or(() -> Optional.ofNullable(demand.atEnd().get(pad)));
  }

  private static Throwers throwers(MirScope scope, MirFlow flow) {
    Map<Integer, Integer> lastCalls = new HashMap<>();
    for (MachineBlock block : flow.hasSoundGraph() ? flow.blocks() : List.<MachineBlock>of()) {
      if (padsOf(flow, block.index()).findAny().isPresent()) {
        block.sites().stream()
            .filter(
                site ->
                    scope
                        .opcodeOf(site.instruction())
                        .filter(it -> it.is(OpcodeFlag.CALL))
                        .isPresent())
            .forEach(call -> lastCalls.put(block.index(), call.position()));
      }
    }
    return new Throwers(lastCalls);
  }

  private static Stream<Integer> padsOf(MirFlow flow, int block) {
    return flow.graph().successors(block).stream()
        .filter(it -> flow.blocks().get(it).has("landing-pad"));
  }
}
