package mirls.passes.hoist;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.passes.flow.Use;
import mirls.passes.hoist.Group.Member;
import mirls.passes.hoist.cost.CostModel;
import mirls.passes.hoist.cost.Immediate;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.ir.MemoryAccess;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Sorts candidates into groups, and picks the base of each. */
final class Grouping {
  private static final int MOST_WEIGHED_FOR_SIZE = 100;

  private final IrScope scope;
  private final CostModel model;
  private final Types types;

  Grouping(IrScope scope, CostModel model, Types types) {
    this.scope = scope;
    this.types = types;
    this.model = model;
  }

  /** Integers first, then the addresses in each global. A group with a single use is left out. */
  List<Group> of(List<ConstantUse> candidates) {
    Map<String, Map<Immediate, List<ConstantUse>>> byGlobal = new LinkedHashMap<>();
    byGlobal.put("", new TreeMap<>());
    for (ConstantUse candidate : candidates) {
      byGlobal
          .computeIfAbsent(globalOf(candidate), key -> new TreeMap<>())
          .computeIfAbsent(candidate.constant(), key -> new ArrayList<>())
          .add(candidate);
    }
    List<List<Member>> runs = new ArrayList<>();
    for (Map<Immediate, List<ConstantUse>> sorted : byGlobal.values()) {
      List<Member> run = null;
      for (Map.Entry<Immediate, List<ConstantUse>> entry : sorted.entrySet()) {
        Member member = new Member(entry.getKey(), entry.getValue());
        if (run == null || !isWithinReach(member, run.get(0).constant())) {
          run = new ArrayList<>();
          runs.add(run);
        }
        run.add(member);
      }
    }
    return runs.stream()
        .filter(run -> run.size() > 1 || run.get(0).occurrences().size() > 1)
        .map(run -> new Group(run, base(run)))
        .toList();
  }

  private static String globalOf(ConstantUse candidate) {
    return candidate.use().operand().value() instanceof Value.Expression gep
            && Gep.base(gep).value() instanceof Value.Global global
        ? global.name()
        : "";
  }

  private boolean isWithinReach(Member member, Immediate smallest) {
    if (smallest.bits() != member.constant().bits() || smallest.bits() > Long.SIZE) {
      return false;
    }
    long distance = member.constant().minus(smallest).value().longValue();
    return model.canAdd(distance)
        && member.occurrences().stream()
            .flatMap(it -> accessedThrough(it.use()).stream())
            .findFirst()
            .map(types::normal)
            .map(type -> model.canAddress(distance, type, types.sizes().bits(type)))
            .orElse(true);
  }

  private static Optional<Type> accessedThrough(Use use) {
    return MemoryAccess.isAddress(use) ? new MemoryAccess(use.site()).accessed() : Optional.empty();
  }

  /** The first of those that save the most. */
  private Member base(List<Member> run) {
    boolean forSize =
        run.size() <= MOST_WEIGHED_FOR_SIZE
            && (scope.hasAttribute("optsize") || scope.hasAttribute("minsize"));
    Member best = run.get(0);
    long mostSaved = -1;
    for (Member member : run) {
      long offsets =
          forSize
              ? run.stream()
                  .mapToInt(
                      other -> model.offsetSizeCost(other.constant().minus(member.constant())))
                  .sum()
              : 0;
      long saved = member.cost() - offsets * member.occurrences().size();
      if (saved > mostSaved) {
        mostSaved = saved;
        best = member;
      }
    }
    return best;
  }
}
