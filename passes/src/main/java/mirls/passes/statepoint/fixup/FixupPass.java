package mirls.passes.statepoint.fixup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Signature;
import mirls.grammar.text.Edit;
import mirls.passes.check.Fix;
import mirls.passes.check.Pass;
import mirls.passes.check.PassOutcome;
import mirls.passes.check.PassRefusal;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.PassOptions;
import mirls.passes.tables.Subtarget;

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
      List<Edit> edits = onOpcode ? new FixupPass().run(scope).edits() : List.of();
      return edits.isEmpty()
          ? List.of()
          : List.of(
              new Fix("Spill what calls clobber (fixup-statepoint-caller-saved)", () -> edits));
    } catch (PassRefusal notHere) {
      return List.of();
    }
  }

  @Override
  public boolean fits(List<Subtarget> subtargets) {
    return subtargets.get(0).preservedBy(0).isPresent();
  }

  @Override
  public PassOutcome run(MirScope scope) {
    List<MachineSite> statepoints =
        MirFlow.of(scope).sites().stream()
            .filter(site -> site.opcode().equals("STATEPOINT"))
            .toList();
    List<Subtarget> first = scope.subtargets().stream().limit(1).toList();
    Optional<String> exemption = statepoints.isEmpty() ? Optional.empty() : exemption(scope);
    if (statepoints.isEmpty() || exemption.isPresent()) {
      return new PassOutcome(
          List.of(),
          first,
          exemption.map(why -> scope.irName() + " is skipped, as " + why).stream().toList());
    }
    Subtarget subtarget =
        first.stream()
            .filter(it -> it.preservedBy(0).isPresent())
            .findFirst()
            .orElseThrow(
                () ->
                    PassRefusal.ofTarget("mirls runs " + name() + " on x86-64 and AArch64", scope));
    SpillSlots slots = new SpillSlots(scope);
    SpillCode code = new SpillCode(subtarget);
    BlockEdits edits = new BlockEdits(scope);
    List<String> omissions = new ArrayList<>();
    for (int index = 0; index < statepoints.size(); index++) {
      MachineSite site = statepoints.get(index);
      Optional<String> obstacle = obstacle(StackMaps.of(scope).decode(site.instruction()));
      if (obstacle.isPresent()) {
        omissions.add(
            "statepoint "
                + (index + 1)
                + " of "
                + scope.irName()
                + " is skipped, as "
                + obstacle.get());
      } else {
        new Spilling(scope, site, subtarget, slots, code, edits)
            .rewrite(mayKeepPointers(scope.settings().passOptions(), index + 1));
      }
    }
    List<Edit> all = edits.finish();
    all.addAll(slots.declarations());
    return PassOutcome.of(all, subtarget, omissions);
  }

  private static boolean mayKeepPointers(PassOptions options, int ordinal) {
    return options.isOn(PassOptions.Option.FIXUP_ALLOW_GCPTR_IN_CSR)
        && ordinal < options.number(PassOptions.Option.FIXUP_MAX_CSR_STATEPOINTS);
  }

  private static Optional<String> obstacle(StackMap map) {
    if (!StatepointDraft.canHold(map)) {
      return Optional.of("it is malformed");
    }
    if (map.form() != StackMap.Form.STATEPOINT) {
      return Optional.of("it has the layout of an older LLVM");
    }
    return (map.valueOf(StackMap.Field.FLAGS).orElseThrow() & StackMaps.DEOPT_LIVE_IN) == 0
        ? Optional.empty()
        : Optional.of("its flags have DeoptLiveIn");
  }

  /** Why LLVM does not look at the function. */
  private static Optional<String> exemption(MirScope scope) {
    List<Attribute> attributes = scope.irSignature().map(Signature::suffixes).orElse(List.of());
    return Attribute.find(attributes, "gc").isEmpty()
        ? Optional.of("no IR function gives it a gc strategy")
        : scope.symbols().attribute(attributes, "optnone").map(found -> "it is optnone");
  }
}
