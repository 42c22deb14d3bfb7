package mirls.passes.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.flow.ListedLiveIn;
import mirls.passes.flow.LiveUnits;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.NeededLiveIns;
import mirls.passes.flow.PhysicalFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;

/**
 * Edits the {@code liveins:} lines of a block. An entry that is live, if only in part, stays as it
 * is.
 */
final class LiveInEdits {
  private final SourceText source;
  private final LiveUnits live;
  private final NeededLiveIns needed;
  private final boolean hasPhis;

  LiveInEdits(MirScope scope, LiveUnits live, NeededLiveIns needed) {
    this.source = scope.source();
    this.live = live;
    this.needed = needed;
    hasPhis =
        MirFlow.of(scope).sites().stream().anyMatch(MachineSite::isPhi)
            || (scope.function().property("noPhis").isPresent() && !scope.is("noPhis"));
  }

  /** False if the block lacks a register that LLVM would not let it list. */
  boolean canComplete(MachineBlock block) {
    return missing(block).stream().allMatch(it -> mayList(block, it));
  }

  boolean surelyLacksAny(MachineBlock block) {
    return !missing(block).stream().allMatch(live.flow().reservations()::mayBeReserved);
  }

  /** Where a register cannot be listed, it has to be reserved if it can be. */
  private List<PhysicalRegister> missing(MachineBlock block) {
    return needed.missing(block.index()).stream()
        .filter(it -> mayList(block, it) || !live.flow().reservations().mayBeReserved(it))
        .toList();
  }

  /** While a function has phis, LLVM refuses an allocatable live-in of an ordinary block. */
  private boolean mayList(MachineBlock block, PhysicalRegister register) {
    return !hasPhis
        || block.index() == 0
        || block.isEnteredUnseen()
        || register.classes().stream().noneMatch(RegisterClass::isAllocatable);
  }

  /** Adds what is missing, and removes what nothing reads. */
  List<Edit> exact(MachineBlock block) {
    return edits(
        block,
        live.flow().liveIns(block.index()).stream()
            .filter(this::isStale)
            .map(it -> it.placed().span())
            .collect(Collectors.toSet()));
  }

  List<Edit> completing(MachineBlock block) {
    return edits(block, Set.of());
  }

  /** What the caller or the unwinder hands over is there whether it is read or not. */
  private boolean isStale(ListedLiveIn entry) {
    PhysicalFlow flow = live.flow();
    int block = entry.block().index();
    return !entry.units().intersects(live.atStart(block))
        && !flow.reservations().mayBeReserved(entry.register())
        && !(block == 0 && flow.arguments().stream().anyMatch(entry.register()::overlaps))
        && flow.flow().graph().predecessors(block).stream()
            .noneMatch(from -> flow.unwound(from, block).intersects(entry.units()));
  }

  private List<Edit> edits(MachineBlock block, Set<Span> stale) {
    String added =
        missing(block).stream().map(PhysicalRegister::name).collect(Collectors.joining(", "));
    List<Placed<MachineStatement.LiveIns>> lines = block.liveIns();
    if (lines.isEmpty()) {
      return added.isEmpty() ? List.of() : List.of(newLine(block, added));
    }
    List<Edit> edits = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      edits.addAll(edit(block, lines.get(index), stale, index == lines.size() - 1 ? added : ""));
    }
    return edits;
  }

  private List<Edit> edit(
      MachineBlock block, Placed<MachineStatement.LiveIns> line, Set<Span> stale, String added) {
    List<Span> entries = line.node().registers().stream().map(line::span).toList();
    List<Span> kept = entries.stream().filter(it -> !stale.contains(it)).toList();
    if (entries.isEmpty()) {
      return added.isEmpty()
          ? List.of()
          : List.of(Edit.insert(line.span().end(), " " + added, whyAdded(block, added)));
    }
    Span all = entries.get(0).union(entries.get(entries.size() - 1));
    if (kept.isEmpty()) {
      return List.of(
          added.isEmpty()
              ? LineEdits.remove(source, line.span(), whyRemoved(block, all))
              : new Edit(all, added, whyAdded(block, added)));
    }
    List<Edit> edits = new ArrayList<>();
    int endOfKept = kept.get(kept.size() - 1).end();
    for (int index = 0; index < entries.size(); index++) {
      Span entry = entries.get(index);
      if (stale.contains(entry)) {
        Span withComma =
            entry.start() < endOfKept
                ? new Span(entry.start(), entries.get(index + 1).start())
                : new Span(entries.get(index - 1).end(), entry.end());
        edits.add(Edit.delete(withComma, whyRemoved(block, entry)));
      }
    }
    if (!added.isEmpty()) {
      edits.add(Edit.insert(all.end(), ", " + added, whyAdded(block, added)));
    }
    return edits;
  }

  private Edit newLine(MachineBlock block, String added) {
    String line = "liveins: " + added;
    String reason = whyAdded(block, added);
    if (!block.successors().isEmpty()) {
      Span last = block.successors().get(block.successors().size() - 1).span();
      return LineEdits.insertAfter(source, last, line, reason);
    }
    return block.sites().isEmpty()
        ? LineEdits.insertAfter(source, block.header().span(), "  " + line, reason)
        : LineEdits.insertBefore(source, block.sites().get(0).placed().span(), line, reason);
  }

  private static String whyAdded(MachineBlock block, String added) {
    return block.name() + " needs " + Wording.shorten(added) + " from before it";
  }

  private String whyRemoved(MachineBlock block, Span entries) {
    return "nothing reads what "
        + block.name()
        + " gets in "
        + Wording.shorten(source.slice(entries));
  }
}
