package mirls.passes.hoist.frequency;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.passes.flow.Block;
import mirls.passes.flow.Graph;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Loops;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.ir.FunctionHeader;
import mirls.passes.scope.IrScope;

/** Weighs the blocks that are known to run rarely, and those that can only lead to such. */
final class Rarity {
  static final long NEVER = 0;
  static final long ORDINARY = 0xFFFFF;

  private static final long AT_MOST_ONCE = 1;
  private static final long COLD = 0xFFFF;

  private final IrScope scope;
  private final Loops loops;
  private final Map<Integer, Long> ofBlock = new HashMap<>();
  private final Map<Integer, Long> ofLoop = new HashMap<>();

  Rarity(IrScope scope, Loops loops) {
    this.scope = scope;
    this.loops = loops;
    Graph graph = IrFlow.of(scope).graph();
    Map<Integer, List<Integer>> exits = new HashMap<>();
    List<Integer> order = graph.reversePostOrder();
    for (int i = order.size() - 1; i >= 0; i--) {
      int block = order.get(i);
      for (int successor : graph.successors(block)) {
        for (int loop = loops.innermost(block);
            !loops.contains(loop, successor);
            loop = loops.parent(loop)) {
          exits.computeIfAbsent(loop, key -> new ArrayList<>()).add(successor);
        }
      }
      OptionalLong own = own(IrFlow.of(scope).blocks().get(block));
      (own.isPresent() ? own : heaviest(block, graph.successors(block)))
          .ifPresent(weight -> ofBlock.put(block, weight));
      if (loops.isHeader(block)) {
        heaviest(block, exits.getOrDefault(block, List.of()))
            .ifPresent(weight -> ofLoop.put(block, Math.max(AT_MOST_ONCE, weight)));
      }
    }
  }

  /** Absent if nothing says that the edge is rare. */
  OptionalLong ofEdge(int from, int to) {
    Long weight =
        loops.contains(loops.innermost(to), from)
            ? ofBlock.get(to)
            : ofLoop.get(loops.innermost(to));
    return weight == null ? OptionalLong.empty() : OptionalLong.of(weight);
  }

  private OptionalLong heaviest(int from, List<Integer> targets) {
    return targets.stream().allMatch(to -> ofEdge(from, to).isPresent())
        ? targets.stream().mapToLong(to -> ofEdge(from, to).orElseThrow()).max()
        : OptionalLong.empty();
  }

  private OptionalLong own(Block block) {
    List<Instruction.Call> calls =
        block.sites().stream()
            .filter(site -> site.opcode() == Opcode.CALL)
            .map(site -> Objects.requireNonNull(site.instruction().call()))
            .toList();
    if (block.terminator().orElseThrow().opcode() == Opcode.UNREACHABLE
        || calls.stream()
            .anyMatch(it -> it.calleeName().startsWith("@llvm.experimental.deoptimize"))) {
      return OptionalLong.of(
          calls.stream().anyMatch(it -> has(it, "noreturn")) ? AT_MOST_ONCE : NEVER);
    }
    if (block.isExceptionPad()) {
      return OptionalLong.of(AT_MOST_ONCE);
    }
    return calls.stream().anyMatch(it -> has(it, "cold"))
        ? OptionalLong.of(COLD)
        : OptionalLong.empty();
  }

  private boolean has(Instruction.Call call, String attribute) {
    return scope.symbols().attribute(call.attributes(), attribute).isPresent()
        || FunctionHeader.ofCallee(scope, call).filter(it -> it.has(attribute)).isPresent()
        || IntrinsicUse.of(scope, call)
            .filter(it -> it.attributes().contains(attribute))
            .isPresent();
  }
}
