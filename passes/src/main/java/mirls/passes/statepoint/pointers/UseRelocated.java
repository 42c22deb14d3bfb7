package mirls.passes.statepoint.pointers;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.Wording;
import mirls.passes.check.Fix;
import mirls.passes.check.LazyFixes;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;

/**
 * Replaces a stale pointer by its relocated value, and adds whatever that takes.
 *
 * <pre>
 * before: %tok = gc.statepoint(...);  use(%obj)
 * after:  %tok = gc.statepoint(...) [ "gc-live"(%obj) ];  %obj.relocated = gc.relocate(%tok, 0, 0);  use(%obj.relocated)
 * </pre>
 */
final class UseRelocated {
  private final IrScope scope;
  private final StalePointers pointers;
  private final List<Fix> forAll;

  UseRelocated(IrScope scope, StalePointers pointers, List<Use> marked) {
    this.scope = scope;
    this.pointers = pointers;
    this.forAll = marked.size() < 2 ? List.of() : new LazyFixes(() -> all(marked));
  }

  List<Fix> of(Use use) {
    return new LazyFixes(() -> Stream.concat(one(use).stream(), forAll.stream()).toList());
  }

  private Optional<Fix> one(Use use) {
    return Repair.of(scope, pointers, List.of(use))
        .map(
            repair -> {
              String action =
                  repair.replacements().get(use) instanceof Version.Written present
                          && repair.added().isEmpty()
                      ? "Use the relocated pointer " + present.text()
                      : "Relocate " + use.name() + " and use the result";
              int others = repair.replacements().size() - 1;
              Fix fix =
                  fix(
                      action
                          + (others == 0
                              ? ""
                              : ", and mend " + Wording.count(others, "related use")),
                      repair);
              return repair.padRoute() == Pads.Route.TOKEN ? fix.preferred() : fix;
            });
  }

  private List<Fix> all(List<Use> marked) {
    return Repair.of(scope, pointers, marked)
        .map(repair -> fix("Relocate all stale pointers of this function", repair))
        .stream()
        .toList();
  }

  private Fix fix(String action, Repair repair) {
    String title = action + repair.padRoute().remark();
    return new Fix(title, () -> RepairEdits.of(scope, repair, title));
  }
}
