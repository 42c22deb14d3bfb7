package mirls.passes.statepoint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMapRecord;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.roles.stackmap.Ties;
import mirls.passes.scope.MirScope;

/**
 * Marks the first tie of a STATEPOINT that is missing or misplaced. Ties are positional: def K
 * belongs to the K-th gc pointer in a register.
 *
 * <pre>
 * before: $rbx = STATEPOINT ..., 2, 1, $rbx, ...
 * after:  $rbx = STATEPOINT ..., 2, 1, $rbx(tied-def 0), ...
 *
 * before: %2 = STATEPOINT ..., 2, 2, %0, %1(tied-def 0), 2, 0, 2, 2, 0, 0, 1, 1
 * after:  %2 = STATEPOINT ..., 2, 2, %1(tied-def 0), %0, 2, 0, 2, 2, 1, 1, 0, 0
 * </pre>
 */
final class WrongTies {
  private WrongTies() {}

  static void check(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    if (map.fault() == null && !Ties.areRight(map)) {
      Findings withRivals = RepairFixes.withOtherReadings(placed, map, findings);
      firstFault(placed, map).ifPresent(fault -> withRivals.add(fault, fixes(scope, placed, map)));
    }
  }

  private static List<Fix> fixes(MirScope scope, Placed<MachineInstruction> placed, StackMap map) {
    List<Fix> fixes = new ArrayList<>();
    for (List<Integer> reading :
        StatepointDraft.canRetie(map) ? Ties.readings(map) : List.<List<Integer>>of()) {
      String title = title(map, reading);
      fixes.add(new Fix(title, () -> tie(new StatepointDraft(scope, placed), reading, title)));
    }
    return Fix.preferringSole(fixes);
  }

  private static List<Edit> tie(StatepointDraft draft, List<Integer> pointers, String reason) {
    draft.tie(
        pointers.stream()
            .map(index -> draft.entry(new StackMapRecord(StackMapRecord.Kind.REGISTER, index)))
            .toList());
    return draft.edits(reason);
  }

  private static String title(StackMap map, List<Integer> pointers) {
    String changed =
        IntStream.range(0, pointers.size())
            .filter(def -> Ties.written(map, pointers.get(def)) != def)
            .mapToObj(def -> "the def " + map.nameOf(def) + " to " + map.nameOf(pointers.get(def)))
            .collect(Collectors.joining(", "));
    boolean moves = !pointers.equals(map.gcRegisters().subList(0, pointers.size()));
    String move = ", and move the tied gc pointers to the front in the order of their defs";
    return !changed.isEmpty()
        ? "Tie " + changed + (moves ? move : "")
        : moves ? "Keep the ties" + move : "Remove the ties that belong to no def";
  }

  private static Optional<Diagnostic> firstFault(Placed<MachineInstruction> placed, StackMap map) {
    int defs = placed.node().defCount();
    List<Integer> registers = map.gcRegisters();
    List<Integer> toTie = registers.subList(0, Math.min(defs, registers.size()));
    Map<Integer, Integer> defOf = new HashMap<>();
    toTie.forEach(index -> defOf.put(index, defOf.size()));
    for (int index = defs; index < map.end(); index++) {
      if (Ties.written(map, index) >= 0
          && Ties.written(map, index) != defOf.getOrDefault(index, -1)) {
        String expected =
            defOf.containsKey(index)
                ? "expected (tied-def "
                    + defOf.get(index)
                    + "): defs go to the gc pointers in registers, in order"
                : registers.contains(index)
                    ? "expected no tie: the "
                        + Wording.count(defs, "def")
                        + " of this statepoint can only go to the first gc pointers in registers"
                    : "only a gc pointer can be tied to a def";
        return error(placed, index, expected);
      }
    }
    if (defs > registers.size()) {
      return error(
          placed,
          registers.size(),
          "no gc pointer in a register is left for this def to be the new value of");
    }
    return toTie.stream()
        .filter(index -> Ties.written(map, index) < 0)
        .findFirst()
        .flatMap(
            index ->
                error(
                    placed,
                    index,
                    "expected (tied-def "
                        + defOf.get(index)
                        + ") on this gc pointer, as every def is tied"));
  }

  private static Optional<Diagnostic> error(
      Placed<MachineInstruction> placed, int index, String message) {
    return Optional.of(
        Diagnostic.error(
            placed.span(placed.node().operands().get(index)), Code.STATEPOINT_TIE, message));
  }
}
