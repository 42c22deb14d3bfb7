package mirls.passes.hoist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mirls.grammar.ir.Opcode;
import mirls.passes.flow.Dominators;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.hoist.frequency.BlockFrequencies;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.PassOptions;
import org.jspecify.annotations.Nullable;

/** Finds where a base and the additions to it go. */
final class Placement {
  /** Blocks that together dominate some uses, with the sum of their frequencies. */
  private static final class Cover {
    final List<Integer> blocks = new ArrayList<>();
    long frequency;

    Cover join(Cover other) {
      if (blocks.size() < other.blocks.size()) {
        return other.join(this);
      }
      blocks.addAll(other.blocks);
      frequency += other.frequency;
      return this;
    }
  }

  private final IrScope scope;
  private final IrFlow flow;
  private final boolean weighsBlocks;
  private long @Nullable [] frequencies;
  private @Nullable RarestDominators rarest;

  Placement(IrScope scope) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
    this.weighsBlocks =
        scope.settings().passOptions().isOn(PassOptions.Option.CONSTHOIST_WITH_BLOCK_FREQUENCY);
  }

  /** The instruction before which an occurrence's value must be ready. */
  Site neededAt(ConstantUse occurrence) {
    Use use = occurrence.use();
    Site user = use.site();
    if (occurrence.form() == ConstantUse.Form.CAST_INSTRUCTION) {
      return Objects.requireNonNull(flow.definition(use.operand().value()));
    } else if (user.opcode() != Opcode.PHI && !user.opcode().isExceptionPad()) {
      return user;
    }
    return endOutsidePads(
        user.opcode() == Opcode.PHI
            ? Math.max(0, flow.blockIndex(user.instruction().blocks().get(use.index()).text()))
            : user.block());
  }

  /** The terminator of a block, or of its nearest dominator that is no exception pad. */
  private Site endOutsidePads(int start) {
    int block = start;
    while (flow.blocks().get(block).isExceptionPad()
        && flow.graph().dominators().parent(block) >= 0) {
      block = flow.graph().dominators().parent(block);
    }
    return flow.blocks().get(block).terminator().orElseThrow();
  }

  /** The instruction before which a base for this block goes. */
  Site startOf(int block) {
    List<Site> sites = flow.blocks().get(block).sites();
    Opcode first = sites.get(0).opcode();
    if (!weighsBlocks && block > 0 && (first == Opcode.PHI || first.isExceptionPad())) {
      return endOutsidePads(flow.graph().dominators().parent(block));
    }
    return sites.stream()
        .filter(site -> site.opcode() != Opcode.PHI && !site.opcode().isExceptionPad())
        .findFirst()
        .orElse(sites.get(sites.size() - 1));
  }

  /** The blocks that dominate all uses of a group at the lowest total frequency. */
  List<Integer> blocksFor(Group group) {
    Set<Integer> using =
        group.occurrences().stream()
            .map(it -> neededAt(it).block())
            .filter(flow.graph()::isReachable)
            .collect(Collectors.toSet());
    if (using.contains(0) || using.isEmpty()) {
      return using.isEmpty() ? List.of() : List.of(0);
    }
    Dominators tree = flow.graph().dominators();
    if (!weighsBlocks) {
      return List.of(using.stream().reduce(tree::commonDominator).orElseThrow());
    }
    TreeMap<Integer, Cover> open = new TreeMap<>(Comparator.comparingInt(tree::preorder));
    using.forEach(block -> open.put(block, new Cover()));
    while (true) {
      int block = open.lastKey();
      Cover cover = Objects.requireNonNull(open.remove(block));
      if (using.contains(block) || isBetterThan(block, cover)) {
        moveTo(block, cover);
      }
      if (block == 0) {
        return cover.blocks.stream().sorted().toList();
      }
      // No other use lies below the blocks up to the junction, so only the rarest of them matters.
      int junction = open.isEmpty() ? 0 : tree.commonDominator(block, open.lastKey());
      int rarest = rarest().between(block, junction);
      if (rarest != RarestDominators.NONE && isBetterThan(rarest, cover)) {
        moveTo(rarest, cover);
      }
      open.merge(junction, cover, Cover::join);
    }
  }

  private void moveTo(int block, Cover cover) {
    cover.blocks.clear();
    cover.blocks.add(block);
    cover.frequency = frequency(block);
  }

  private RarestDominators rarest() {
    if (rarest == null) {
      rarest = new RarestDominators(flow, this::frequency);
    }
    return rarest;
  }

  /** At equal frequency, one base is less code than several. */
  private boolean isBetterThan(int block, Cover below) {
    int order = Long.compareUnsigned(frequency(block), below.frequency);
    return (order < 0 || (order == 0 && below.blocks.size() > 1))
        && !flow.blocks().get(block).isExceptionPad();
  }

  private long frequency(int block) {
    if (frequencies == null) {
      frequencies = BlockFrequencies.of(scope);
    }
    return frequencies[block];
  }
}
