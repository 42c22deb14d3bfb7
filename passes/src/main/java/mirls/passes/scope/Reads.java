package mirls.passes.scope;

import java.util.Collections;
import java.util.List;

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
}
