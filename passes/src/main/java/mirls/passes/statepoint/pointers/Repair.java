package mirls.passes.statepoint.pointers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** Works out all that it takes to make some stale uses fresh, and to make no other use wrong. */
final class Repair {
  private final IrFlow flow;
  private final StalePointers pointers;
  private final Lineage lineage;
  private final FreshVersions versions;
  private final BaseChoice bases;

  private final Deque<Runnable> open = new ArrayDeque<>();
  private final Set<Use> mended = new HashSet<>();
  private final Set<Version> needed = new HashSet<>();
  private final Set<Site> changed = new HashSet<>();

  private final Map<Use, Version> replacements = new LinkedHashMap<>();
  private final Map<Version.Added, List<Version>> added = new LinkedHashMap<>();
  private final Map<Site, LiveBundle> bundles = new HashMap<>();
  private final Set<Exit> split = new LinkedHashSet<>();
  private Pads.@Nullable Route padRoute;

  private Repair(IrScope scope, StalePointers pointers) {
    this.flow = IrFlow.of(scope);
    this.pointers = pointers;
    this.lineage = Lineage.of(scope);
    this.versions = FreshVersions.of(scope);
    this.bases = new BaseChoice(scope);
  }

  static Optional<Repair> of(IrScope scope, StalePointers pointers, List<Use> uses) {
    Repair repair = new Repair(scope, pointers);
    uses.forEach(repair::mend);
    try {
      while (!repair.open.isEmpty()) {
        scope.checkCancelled();
        repair.open.poll().run();
      }
      return Optional.of(repair);
    } catch (Unrepairable obstacle) {
      return Optional.empty();
    }
  }

  Map<Use, Version> replacements() {
    return replacements;
  }

  /**
   * The new instructions with their operands: for a join one for each predecessor, for a base one
   * for each pointer of its model, for a relocation the base and the pointer before the statepoint.
   */
  Map<Version.Added, List<Version>> added() {
    return added;
  }

  /** The edges that get a block of their own. */
  Set<Exit> split() {
    return split;
  }

  Pads.Route padRoute() {
    return padRoute == null ? Pads.Route.TOKEN : padRoute;
  }

  boolean goesThroughSlot(Version.Relocation relocation) {
    return relocation.exit().kind() == Exit.Kind.UNWIND && padRoute == Pads.Route.SLOT;
  }

  Tracked baseOf(Tracked pointer) {
    return bases.baseOf(pointer);
  }

  private void mend(Use use) {
    if (!pointers.mayMove(use) || !mended.add(use)) {
      return;
    }
    if (pointers.mover(use) == null) {
      need(new Version.Written(use.name()));
    } else {
      open.add(() -> replace(use));
    }
  }

  private void replace(Use use) {
    Version fresh = read(bases.track(use.name()), use);
    if (fresh.equals(new Version.Written(use.name()))) {
      throw new Unrepairable("a branch leads to the entry block, or a definition comes too late");
    }
    replacements.put(use, fresh);
    if (use.site().opcode() == Opcode.PHI) {
      flow.uses(use.name()).stream()
          .filter(it -> it.site().equals(use.site()))
          .filter(it -> flow.incomingBlock(it) == flow.incomingBlock(use))
          .forEach(this::mend);
    }
    keepComparable(use.site());
  }

  /** Two stale pointers may be compared, but not once one of them has its new address. */
  private void keepComparable(Site site) {
    if (!changed.add(site)) {
      return;
    }
    if (!lineage.inputs(site.name()).isEmpty()) {
      flow.uses(site.name()).forEach(use -> open.add(() -> keepComparable(use.site())));
    } else if (site.opcode() == Opcode.ICMP
        && site.uses().stream().noneMatch(pointers::countsAsNull)) {
      site.uses().forEach(this::mend);
    }
  }

  private Version read(Tracked pointer, Use use) {
    return use.site().opcode() == Opcode.PHI
        ? readInPhi(pointer, flow.incomingBlock(use), use.site().block())
        : need(versions.before(pointer, use.site()));
  }

  private Version readInPhi(Tracked pointer, int from, int to) {
    Version version = versions.alongEdge(pointer, from, to);
    if (version instanceof Version.Relocation it
        && it.exit().kind() != Exit.Kind.RETURN
        && it.place().block() == from) {
      split(it.exit());
    }
    return need(version);
  }

  private Version need(Version version) {
    if (needed.add(version)) {
      open.add(
          version instanceof Version.Added it
              ? () -> added.put(it, operands(it))
              : () -> mendInputs(((Version.Written) version).text()));
    }
    return version;
  }

  /** A value is only as good as what it was made from. */
  private void mendInputs(String name) {
    lineage.inputs(name).forEach(this::mend);
    Relocate.at(flow, lineage.site(name)).map(Relocate::base).ifPresent(this::mend);
  }

  private List<Version> operands(Version.Added version) {
    Site place = version.place();
    if (version instanceof Version.Relocation relocation) {
      return relocate(relocation);
    }
    if (version instanceof Version.Join) {
      return flow.graph().predecessors(place.block()).stream()
          .map(from -> readInPhi(version.pointer(), from, place.block()))
          .toList();
    }
    if (place.instruction().call() != null) {
      throw new Unrepairable("a relocate has the wrong type");
    }
    return (place.opcode() == Opcode.PHI ? place.uses() : lineage.inputs(place.name()))
        .stream().map(input -> read(bases.baseOf(input), input)).toList();
  }

  private List<Version> relocate(Version.Relocation relocation) {
    Exit exit = relocation.exit();
    if (exit.kind() == Exit.Kind.UNWIND) {
      Pads.of(exit.target(flow));
      padRoute = padRoute == null ? Pads.route(flow) : padRoute;
    }
    if (exit.kind() != Exit.Kind.RETURN
        && flow.graph().predecessors(exit.target(flow).index()).size() > 1) {
      split(exit);
    }
    LiveBundle bundle =
        bundles.computeIfAbsent(relocation.place(), site -> new LiveBundle(site, lineage));
    Tracked base = baseOf(relocation.pointer());
    if (goesThroughSlot(relocation)) {
      if (relocation.pointer().type() instanceof Type.Vector) {
        throw new Unrepairable("a slot holds one pointer");
      }
      need(new Version.Relocation(base, exit));
    }
    List<Version> operands = new ArrayList<>();
    for (Tracked pointer : List.of(base, relocation.pointer())) {
      Optional<Use> listed = bundle.listed(pointer).filter(use -> !goesThroughSlot(relocation));
      listed.ifPresent(this::mend);
      operands.add(
          listed.isPresent()
              ? new Version.Written(listed.get().name())
              : need(versions.before(pointer, relocation.place())));
    }
    return operands;
  }

  /** Only unwind edges may lead to a landing pad, so those are split all together. */
  private void split(Exit exit) {
    if (!split.add(exit) || exit.kind() == Exit.Kind.NORMAL) {
      return;
    }
    Block block = exit.target(flow);
    Site pad = Pads.of(block);
    List<Integer> callers = flow.graph().predecessors(block.index());
    if (callers.size() > 1
        && Pads.type(pad).type() == Type.Simple.TOKEN
        && !flow.uses(pad.name()).isEmpty()) {
      throw new Unrepairable("no phi can merge tokens");
    }
    for (int from : callers) {
      Exit other = Exit.along(flow, from, block.index());
      if (other.instruction().opcode() != Opcode.INVOKE) {
        throw new Unrepairable("a branch leads to a landing pad");
      }
      split.add(other);
    }
  }
}
