package mirls.passes.statepoint.fixup;

import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Edit;
import mirls.passes.check.Fix;
import mirls.passes.check.Pass;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.StackMap;
import mirls.passes.roles.StackMaps;
import mirls.passes.roles.StatepointDraft;
import mirls.passes.scope.MirScope;
import mirls.passes.target.Subtarget;

/**
 * Moves the values that a runtime must read out of the registers that a call destroys.
 *
 * <pre>
 * before: $rbx = STATEPOINT ..., 2, 1, $rbx(tied-def 0), ...
 * after:  store $rbx;  STATEPOINT ..., 2, 1, 1, 8, %stack.0, 0, ...;  load $rbx
 * </pre>
 */
public final class FixupPass implements Pass<MirScope> {
  @Override
  public String name() {
    return "fixup-statepoint-caller-saved";
  }

  /** The pass as an action on the opcode of a STATEPOINT, if it would change that function. */
  public static List<Fix> offer(MirScope scope, int offset) {
    boolean onOpcode =
        scope
            .instructionAt(offset)
            .filter(
                it ->
                    it.node().opcode().equals("STATEPOINT")
                        && it.span(it.node().opcodeWord()).touches(offset))
            .isPresent();
    try {
      List<Edit> edits = onOpcode ? new FixupPass().run(scope) : List.of();
      return edits.isEmpty()
          ? List.of()
          : List.of(
              new Fix("Spill what calls clobber (fixup-statepoint-caller-saved)", () -> edits));
    } catch (PassRefusal notHere) {
      return List.of();
    }
  }

  @Override
  public List<Edit> run(MirScope scope) {
    List<MachineSite> statepoints =
        MirFlow.of(scope).sites().stream()
            .filter(site -> site.opcode().equals("STATEPOINT"))
            .toList();
    if (statepoints.isEmpty() || !isCollected(scope)) {
      return List.of();
    }
    Subtarget subtarget =
        scope.subtargets().stream()
            .findFirst()
            .filter(it -> it.preservedBy(0).isPresent())
            .orElseThrow(
                () ->
                    new PassRefusal(
                        name()
                            + " runs on x86-64 and AArch64: name one with a RUN line or --triple"));
    SpillSlots slots = new SpillSlots(scope);
    SpillCode code = new SpillCode(subtarget);
    BlockEdits edits = new BlockEdits(scope);
    for (MachineSite site : statepoints) {
      StackMap map = StackMaps.of(scope).decode(site.instruction());
      if (StatepointDraft.canHold(map)
          && map.form() == StackMap.Form.STATEPOINT
          && (map.valueOf(StackMap.Field.FLAGS).orElseThrow() & StackMaps.DEOPT_LIVE_IN) == 0) {
        new Spilling(scope, site, subtarget, slots, code, edits).rewrite();
      }
    }
    List<Edit> all = edits.finish();
    all.addAll(slots.declarations());
    return all;
  }

  private static boolean isCollected(MirScope scope) {
    return scope
        .irSignature()
        .map(Signature::suffixes)
        .filter(
            it ->
                Attribute.find(it, "gc").isPresent()
                    && scope.symbols().attribute(it, "optnone").isEmpty())
        .isPresent();
  }
}
