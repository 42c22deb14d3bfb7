package mirls.passes.statepoint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.StackMap;
import mirls.passes.roles.StackMaps;
import mirls.passes.roles.StatepointDraft;
import mirls.passes.scope.MirScope;

/**
 * Marks the first tie of a STATEPOINT that is missing or misplaced. Ties are positional: def K
 * belongs to the K-th gc pointer in a register.
 *
 * <pre>
 * before: $rbx = STATEPOINT ..., 2, 1, $rbx, ...
 * after:  $rbx = STATEPOINT ..., 2, 1, $rbx(tied-def 0), ...
 * </pre>
 */
final class WrongTies {
  private WrongTies() {}

  static void check(MirScope scope, Findings findings) {
    StackMaps maps = StackMaps.of(scope);
    for (Placed<MachineInstruction> placed : maps.instructions()) {
      StackMap map = maps.decode(placed.node());
      if (map.form() == StackMap.Form.STATEPOINT && map.fault() == null) {
        String title = "Tie each def to its gc pointer";
        List<Fix> fixes =
            StatepointDraft.canHold(map)
                ? List.of(new Fix(title, () -> new StatepointDraft(scope, placed).edits(title)))
                : List.of();
        firstFault(placed, map).ifPresent(fault -> findings.add(fault, fixes));
      }
    }
  }

  private static Optional<Diagnostic> firstFault(Placed<MachineInstruction> placed, StackMap map) {
    int defs = placed.node().defCount();
    List<Integer> registers = map.gcRegisters();
    List<Integer> toTie = registers.subList(0, Math.min(defs, registers.size()));
    Map<Integer, Integer> defOf = new HashMap<>();
    toTie.forEach(index -> defOf.put(index, defOf.size()));
    for (int index = defs; index < map.end(); index++) {
      if (tieOf(map, index) >= 0 && tieOf(map, index) != defOf.getOrDefault(index, -1)) {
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
        .filter(index -> tieOf(map, index) < 0)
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

  private static int tieOf(StackMap map, int index) {
    return map.operand(index) instanceof MachineOperand.Register register ? register.tiedTo() : -1;
  }

  private static Optional<Diagnostic> error(
      Placed<MachineInstruction> placed, int index, String message) {
    return Optional.of(
        Diagnostic.error(
            placed.span(placed.node().operands().get(index)), "statepoint.tie", message));
  }
}
