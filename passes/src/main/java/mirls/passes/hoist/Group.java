package mirls.passes.hoist;

import java.util.List;
import mirls.passes.hoist.cost.Immediate;

/** Constants that are near enough to be reached from one of them, the base, by an addition. */
record Group(List<Member> members, Member base) {
  /** One constant with all its occurrences. */
  record Member(Immediate constant, List<ConstantUse> occurrences) {
    int cost() {
      return occurrences.stream().mapToInt(ConstantUse::cost).sum();
    }
  }

  /** By value, then in source order. */
  List<ConstantUse> occurrences() {
    return members.stream().flatMap(member -> member.occurrences.stream()).toList();
  }

  Immediate offsetOf(ConstantUse occurrence) {
    return occurrence.constant().minus(base.constant);
  }
}
