package mirls.passes.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.describe.Description.Part;
import mirls.passes.describe.Description.Prose;
import mirls.passes.flow.Flow;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.LiveValues;
import mirls.passes.flow.LiveVirtuals;
import mirls.passes.flow.Loops;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.NeededLiveIns;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;

/**
 * Says of a block of either language what leads to it, which loops hold it, and what is live there.
 */
final class BlockWords {
  private static final int MOST = 20;
  private static final int MOST_LIVE = 40;

  private BlockWords() {}

  static List<Part> of(IrScope scope, String name) {
    IrFlow flow = IrFlow.of(scope);
    int block = flow.blockIndex(name);
    if (block < 0) {
      return List.of();
    }
    // A dump may hold only the blocks of one loop, and a broken line may be a branch.
    boolean isDumped = scope.environment().isDumped();
    boolean isCertain = !isDumped && flow.hasSoundGraph();
    List<Part> parts = new ArrayList<>();
    parts.add(predecessors(flow, block, isCertain, isDumped));
    if (isCertain || (flow.hasSoundGraph() && isClosed(flow))) {
      parts.addAll(loops(flow, block));
      parts.addAll(live("Live at its start", names(LiveValues.of(scope).atStart(block))));
    }
    return parts;
  }

  /** On a block's label, or on a reference to it in an instruction or among successors. */
  static Optional<Description> at(MirScope scope, int offset) {
    Placed<MachineStatement> placed =
        scope.function().body().at(scope.placed().origin(), offset).orElse(null);
    if (placed == null) {
      return Optional.empty();
    } else if (placed.node() instanceof MachineStatement.BlockHeader header) {
      return MirFlow.of(scope).blocks().stream()
          .filter(
              it -> it.label().equals(placed.span(header.label())) && it.label().touches(offset))
          .findFirst()
          .flatMap(block -> Description.of(block.label(), of(scope, block)));
    }
    Stream<MachineOperand> operands =
        placed.node() instanceof MachineStatement.Successors line
            ? line.blocks().stream().map(MachineStatement.Successor::block)
            : placed.node() instanceof MachineInstruction instruction
                ? instruction.operands().stream().map(MachineOperand::bare)
                : Stream.empty();
    return operands
        .filter(it -> placed.span(it).touches(offset))
        .findFirst()
        .flatMap(
            operand ->
                Optional.ofNullable(
                        operand instanceof MachineOperand.Slot slot
                                && slot.kind() == MachineOperand.Slot.Kind.BLOCK
                            ? MirFlow.of(scope).block(slot.number())
                            : null)
                    .flatMap(block -> Description.of(placed.span(operand), of(scope, block))));
  }

  private static List<Part> of(MirScope scope, MachineBlock block) {
    MirFlow flow = MirFlow.of(scope);
    int index = block.index();
    List<Part> parts = new ArrayList<>();
    parts.add(predecessors(flow, index, flow.hasSoundGraph(), false));
    if (flow.hasSoundGraph()) {
      parts.addAll(loops(flow, index));
    }
    NeededLiveIns.of(scope)
        .ifPresent(
            needed -> {
              List<String> live = new ArrayList<>();
              needed.of(index).forEach(it -> live.add(it.name()));
              live.addAll(names(LiveVirtuals.asWholes(scope).values().atStart(index)));
              parts.addAll(live("Live at its start", live));
            });
    return parts;
  }

  /** Whether a dumped function is all there: each value that it reads is defined in it. */
  private static boolean isClosed(IrFlow flow) {
    return flow.sites().stream()
        .flatMap(site -> site.uses().stream())
        .allMatch(use -> use.name().isEmpty() || flow.local(use.name()) != null);
  }

  private static Part predecessors(Flow flow, int block, boolean isCertain, boolean isDumped) {
    String name = Wording.shorten(flow.blocks().get(block).name());
    String caveat =
        isCertain ? "" : isDumped ? " in the code shown" : " in the lines that can be read";
    List<String> from =
        flow.graph().predecessors(block).stream()
            .distinct()
            .map(it -> flow.blocks().get(it).name())
            .toList();
    if (from.isEmpty()) {
      return new Prose(
          name
              + (block == 0 && isCertain
                  ? " is the entry block."
                  : " has no predecessor" + caveat + "."));
    }
    return new Prose(
        name
            + " has "
            + Wording.count(from.size(), "predecessor")
            + caveat
            + ": "
            + listed(from, MOST)
            + (isCertain && !flow.graph().isReachable(block)
                ? " No path from the entry reaches it."
                : ""));
  }

  private static List<Part> loops(Flow flow, int block) {
    Loops loops = flow.graph().loops();
    if (loops.depth(block) == 0) {
      return List.of();
    }
    String place =
        loops.isHeader(block)
            ? "it is the header of a loop."
            : "it lies in the loop of "
                + Wording.shorten(flow.blocks().get(loops.innermost(block)).name())
                + ".";
    return List.of(new Prose("Loop depth " + loops.depth(block) + ": " + place));
  }

  private static List<Part> live(String lead, List<String> names) {
    return names.isEmpty() ? List.of() : List.of(new Prose(lead + ": " + listed(names, MOST_LIVE)));
  }

  private static List<String> names(List<LiveValues.Live> values) {
    return values.stream().map(LiveValues.Live::name).toList();
  }

  private static String listed(List<String> names, int most) {
    return names.stream().limit(most).map(Wording::shorten).collect(Collectors.joining(", "))
        + (names.size() > most ? " and " + (names.size() - most) + " more." : ".");
  }
}
