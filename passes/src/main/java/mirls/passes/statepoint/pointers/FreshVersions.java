package mirls.passes.statepoint.pointers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import mirls.passes.flow.Dominators;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.call.GcStatepoint;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/**
 * Finds the version of a pointer that is fresh at a place: one that the function has, or else a
 * relocation, or a phi where paths with different statepoints meet. It looks back only as far as
 * the nearest of these, so no phi is made that the place does not need.
 */
final class FreshVersions {
  private record Entry(Tracked pointer, int block) {}

  private final IrFlow flow;
  private final Lineage lineage;
  // Edges that are never taken count here, for definitions must dominate along them too.
  private final StatepointsSinceDefinition sinceDefinition;
  private final Map<String, TreeMap<Integer, Site>> written = new HashMap<>();
  private final Map<Entry, Version> atEntry = new ConcurrentHashMap<>();

  private FreshVersions(IrFlow flow, Lineage lineage) {
    this.flow = flow;
    this.lineage = lineage;
    this.sinceDefinition = new StatepointsSinceDefinition(flow, flow.graph());
    for (String name : lineage.pointers()) {
      Site site = lineage.site(name);
      if (site != null && (lineage.original(name).equals(name) || !isLate(site))) {
        written
            .computeIfAbsent(lineage.original(name), key -> new TreeMap<>())
            .put(site.position(), site);
      }
    }
  }

  static FreshVersions of(IrScope scope) {
    IrFlow flow = IrFlow.of(scope);
    Lineage lineage = Lineage.of(scope);
    return scope.derived(FreshVersions.class, () -> new FreshVersions(flow, lineage));
  }

  Version before(Tracked pointer, Site user) {
    return within(pointer, user.block(), user.position())
        .orElseGet(() -> atStartOf(pointer, user.block()));
  }

  Version alongEdge(Tracked pointer, int from, int to) {
    if (from < 0 || !flow.graph().successors(from).contains(to)) {
      throw new Unrepairable("a phi names a block that does not lead to it");
    }
    if (!flow.graph().isReachable(from)) {
      return new Version.Written("poison");
    }
    if (pointer.kind() != Tracked.Kind.CONSTANT && endsWithStatepoint(from)) {
      return new Version.Relocation(pointer, Exit.along(flow, from, to));
    }
    return atEndOf(pointer, from).orElseGet(() -> atStartOf(pointer, from));
  }

  /** A relocate that comes after a further statepoint passes LLVM's verifier, but is not fresh. */
  private boolean isLate(Site site) {
    return Relocate.at(flow, site)
        .filter(it -> !sinceDefinition.isLatest(it.statepoint(), site))
        .isPresent();
  }

  private Optional<Version> within(Tracked pointer, int block, int position) {
    if (pointer.kind() == Tracked.Kind.CONSTANT) {
      return Optional.of(new Version.Written(pointer.name()));
    }
    Site statepoint = sinceDefinition.lastIn(block, position);
    Site latest = latestDefinition(pointer, position);
    if (latest != null
        && latest.block() == block
        && (statepoint == null || statepoint.position() < latest.position())) {
      return Optional.of(
          pointer.kind() == Tracked.Kind.NEW_BASE
              ? new Version.Base(pointer, latest)
              : new Version.Written(latest.name()));
    }
    return Optional.ofNullable(statepoint)
        .map(it -> new Version.Relocation(pointer, new Exit(it, Exit.Kind.RETURN)));
  }

  private @Nullable Site latestDefinition(Tracked pointer, int position) {
    if (pointer.kind() == Tracked.Kind.NEW_BASE) {
      Site site = lineage.site(pointer.name());
      return site != null && site.position() < position ? site : null;
    }
    TreeMap<Integer, Site> versions = written.get(pointer.name());
    Map.Entry<Integer, Site> latest = versions == null ? null : versions.lowerEntry(position);
    return latest == null ? null : latest.getValue();
  }

  private Optional<Version> atEndOf(Tracked pointer, int block) {
    return within(pointer, block, terminator(block).position() + 1);
  }

  private Version atStartOf(Tracked pointer, int start) {
    List<Entry> climbed = new ArrayList<>();
    Version found = null;
    for (int block = start; found == null; block = flow.graph().dominators().parent(block)) {
      Entry entry = new Entry(pointer, block);
      climbed.add(entry);
      found = atEntry.containsKey(entry) ? atEntry.get(entry) : enter(pointer, block).orElse(null);
    }
    for (Entry entry : climbed) {
      atEntry.put(entry, found);
    }
    return found;
  }

  /** Absent if it is the version at the start of the block's dominator. */
  private Optional<Version> enter(Tracked pointer, int block) {
    Dominators dominators = flow.graph().dominators();
    int above = dominators.parent(block);
    if (above < 0) {
      if (lineage.site(pointer.name()) != null) {
        throw new Unrepairable("a definition does not dominate its use");
      }
      return Optional.of(new Version.Written(pointer.name()));
    }
    boolean quiet = !sinceDefinition.movesOnTheWayTo(block);
    if (quiet && !endsWithStatepoint(above)) {
      return atEndOf(pointer, above);
    }
    return Optional.of(
        quiet && dominators.edgeDominates(above, block, block)
            ? new Version.Relocation(pointer, Exit.along(flow, above, block))
            : new Version.Join(pointer, flow.blocks().get(block).sites().get(0)));
  }

  private boolean endsWithStatepoint(int block) {
    return GcStatepoint.at(terminator(block)).isPresent();
  }

  private Site terminator(int block) {
    return flow.blocks().get(block).terminator().orElseThrow();
  }
}
