package mirls.server.features.graph;

import java.util.HashMap;
import java.util.Map;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/** Reads a machine function for its chart. */
final class MachineSketch {
  private MachineSketch() {}

  static Sketch of(MirScope scope) {
    MirFlow flow = MirFlow.of(scope);
    return new Sketch(
        scope.function().name(),
        scope.placed().span(),
        flow,
        flow.blocks().stream().map(it -> part(scope, flow, it)).toList());
  }

  private static Sketch.Part part(MirScope scope, MirFlow flow, MachineBlock block) {
    Map<Integer, Long> weights = new HashMap<>();
    for (Placed<MachineStatement.Successors> line : block.successors()) {
      for (MachineStatement.Successor successor : line.node().blocks()) {
        MachineBlock target = flow.block(successor.block().number());
        if (target != null && successor.probability() >= 0) {
          weights.merge(target.index(), successor.probability(), Long::sum);
        }
      }
    }
    return new Sketch.Part(
        scope.source().slice(block.label()),
        block.label(),
        block.sites().stream().filter(it -> !it.isDebug()).map(it -> it.placed().span()).toList(),
        block.has("landing-pad"),
        (int) block.sites().stream().filter(it -> it.opcode().equals("STATEPOINT")).count(),
        flow.graph().successors(block.index()).stream()
            .distinct()
            .map(
                to ->
                    new Sketch.Branch(
                        to,
                        flow.blocks().get(to).has("landing-pad") ? "unwind" : "",
                        weights.getOrDefault(to, -1L)))
            .toList());
  }
}
