package mirls.passes.scope;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The look-ups that a unit's findings rest on.
 *
 * @param names looked up as other units see them
 * @param bodies the functions that were looked into
 * @param allNames whether the whole list of names was read
 */
public record Reads(List<String> names, List<String> bodies, boolean allNames) {
  /** Whether every look-up still has its answer. */
  public boolean survive(SymbolChanges changes) {
    return (changes.names().isEmpty() || Collections.disjoint(changes.names(), names))
        && (bodies.isEmpty() || Collections.disjoint(changes.bodies(), bodies))
        && !(allNames && changes.ofTheList());
  }

  public Reads and(Reads other) {
    return new Reads(
        union(names, other.names), union(bodies, other.bodies), allNames || other.allNames);
  }

  private static List<String> union(List<String> some, List<String> others) {
    return Stream.concat(some.stream(), others.stream()).distinct().toList();
  }
}
