package mirls.passes.hoist.frequency;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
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
import mirls.passes.scope.Lazy;

/** Weighs the blocks that are known to run rarely, and those that can only lead to such. */
final class Rarity {
  static final long NEVER = 0;
  static final long ORDINARY = 0xFFFFF;

  private static final long AT_MOST_ONCE = 1;
  private static final long COLD = 0xFFFF;

  private final IrScope scope;
  private final Graph graph;
  private final Loops loops;
  private final Lazy<PostDominators> postDominators = new Lazy<>();
  private final Map<Integer, List<Integer>> exits = new HashMap<>();
  private final Map<Integer, Long> ofBlock = new HashMap<>();
  private final Map<Integer, Long> ofLoop = new HashMap<>();

  // One that is tried too early stays without a weight, so the order of these shows in the result.
  private final Deque<Integer> blocksToTry = new ArrayDeque<>();
  private final Deque<Integer> loopsToTry = new ArrayDeque<>();

  Rarity(IrScope scope, Loops loops) {
    this.scope = scope;
    this.graph = IrFlow.of(scope).graph();
    this.loops = loops;
    for (int block : graph.reversePostOrder()) {
      noteExits(block);
      own(IrFlow.of(scope).blocks().get(block)).ifPresent(weight -> spreadUp(block, weight));
    }
    while (!loopsToTry.isEmpty() || !blocksToTry.isEmpty()) {
      while (!loopsToTry.isEmpty()) {
        tryLoop(loopsToTry.pop());
      }
      while (!blocksToTry.isEmpty()) {
        int block = blocksToTry.pop();
        heaviest(block, graph.successors(block)).ifPresent(weight -> spreadUp(block, weight));
      }
    }
  }

  /** Absent if nothing says that the edge is rare. */
  OptionalLong ofEdge(int from, int to) {
    Long weight = isInLoopOf(to, from) ? ofBlock.get(to) : ofLoop.get(loops.innermost(to));
    return weight == null ? OptionalLong.empty() : OptionalLong.of(weight);
  }

  private void noteExits(int block) {
    for (int successor : graph.successors(block)) {
      for (int loop = loops.innermost(block);
          !loops.contains(loop, successor);
          loop = loops.parent(loop)) {
        exits.computeIfAbsent(loop, key -> new ArrayList<>()).add(successor);
      }
    }
  }

  private void tryLoop(int header) {
    OptionalLong weight = heaviest(header, exits.getOrDefault(header, List.of()));
    if (weight.isPresent()
        && ofLoop.putIfAbsent(header, Math.max(AT_MOST_ONCE, weight.getAsLong())) == null) {
      predecessors(header).forEach(blocksToTry::push);
    }
  }

  /** A dominator that always leads to the block runs as often, unless a loop lies between them. */
  private void spreadUp(int block, long weight) {
    PostDominators after = postDominators.get(() -> new PostDominators(graph));
    for (int above = block;
        above >= 0 && after.alwaysFollows(block, above);
        above = graph.dominators().parent(above)) {
      if (!isInLoopOf(above, block)) {
        loopsToTry.push(loops.innermost(above));
      } else if (isInLoopOf(block, above) && !weigh(above, weight)) {
        return;
      }
    }
  }

  /** False if it has a weight already, which it keeps. */
  private boolean weigh(int block, long weight) {
    if (ofBlock.putIfAbsent(block, weight) != null) {
      return false;
    }
    for (int before : predecessors(block)) {
      if (isInLoopOf(before, block)) {
        blocksToTry.push(before);
      } else {
        loopsToTry.push(loops.innermost(before));
      }
    }
    return true;
  }

  /** The last in the text first, as LLVM lists them. */
  private List<Integer> predecessors(int block) {
    return graph.predecessors(block).stream()
        .filter(graph::isReachable)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private boolean isInLoopOf(int member, int block) {
    return loops.contains(loops.innermost(member), block);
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
