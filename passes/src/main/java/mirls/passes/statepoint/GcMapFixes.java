package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.GcMapRepair;
import mirls.passes.roles.stackmap.Oddity;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.scope.MirScope;

/**
 * Mends a gc map that names a pointer which does not exist, or leaves one out.
 *
 * <pre>
 * before: 2, 2, $rbx, $r12, 2, 0, 2, 2, 0, 0, 0, 5
 * after:  2, 2, $rbx, $r12, 2, 0, 2, 2, 0, 0, 0, 1
 * </pre>
 */
final class GcMapFixes {
  private static final int MOST_REPAIRS = 24;

  private GcMapFixes() {}

  static List<Fix> of(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Oddity oddity) {
    List<Fix> fixes = new ArrayList<>();
    if (oddity.kind() == Oddity.Kind.UNPAIRED_POINTER && StatepointDraft.canHold(map)) {
      StackMapRecord pointer =
          map.records(StackMap.Section.GC_POINTERS).stream()
              .filter(it -> it.first() == oddity.index())
              .findFirst()
              .orElseThrow();
      String title = "Add a pair in which " + pointer.brief(map) + " is its own base";
      fixes.add(
          new Fix(
              title,
              () -> {
                StatepointDraft draft = new StatepointDraft(scope, placed);
                draft.pairWithItself(draft.entry(pointer));
                return draft.edits(title);
              }));
    }
    for (GcMapRepair repair : GcMapRepair.of(map, oddity).stream().limit(MOST_REPAIRS).toList()) {
      fixes.add(
          Fix.replace(
              title(repair),
              placed.span(map.operand(repair.index())),
              Integer.toString(repair.position())));
    }
    // The text does not say what the base of a pointer without a pair is.
    return oddity.kind() == Oddity.Kind.UNPAIRED_POINTER ? fixes : Fix.preferringSole(fixes);
  }

  private static String title(GcMapRepair repair) {
    StackMap result = repair.result();
    StackMap.Pair pair = repair.pair();
    String base = name(result, pair.base());
    String derived = name(result, pair.derived());
    return "Change gc map entry %d to %s, %s: %s is %s"
        .formatted(
            result.pairs().indexOf(pair),
            result.nameOf(pair.base()),
            result.nameOf(pair.derived()),
            derived,
            base.equals(derived) ? "its own base" : "derived from " + base);
  }

  private static String name(StackMap map, int half) {
    StackMapRecord pointer = map.gcPointerNamedBy(half).orElseThrow();
    return pointer.kind() == StackMapRecord.Kind.CONSTANT
        ? pointer.inWords(map)
        : pointer.brief(map);
  }
}
