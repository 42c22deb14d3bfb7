package mirls.passes.liveness;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Placed;
import mirls.passes.check.Assist;
import mirls.passes.check.Fix;
import mirls.passes.driver.Area;
import mirls.passes.driver.MirRules;
import mirls.passes.flow.LiveUnits;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.NeededLiveIns;
import mirls.passes.scope.MirScope;

/**
 * Recomputes the {@code liveins:} lines and {@code killed} flags of a function.
 *
 * <pre>
 * before: bb.1:  liveins: $esi  $eax = COPY killed $edi  $ecx = COPY $edi
 * after:  bb.1:  liveins: $edi  $eax = COPY $edi         $ecx = COPY killed $edi
 * </pre>
 */
public final class Liveness implements Area<MirScope, MirRules> {
  public static final String RECOMPUTE = "Recompute this function's live-ins and kill flags";
  public static final String MEND = "Only add missing live-ins and remove wrong kill flags";

  /** Editors ask at each move of the cursor, so a longer function is not searched unasked. */
  private static final int LONGEST_UNASKED = 300_000;

  /**
   * @param all the edits that make the text exact
   * @param needed those without which it is wrong
   * @param isSurelyWrong false if all that it lacks are registers which may be reserved
   */
  private record Changes(List<Edit> all, List<Edit> needed, boolean isSurelyWrong) {
    static final Changes NONE = new Changes(List.of(), List.of(), false);
  }

  @Override
  public List<Assist<MirScope>> assists() {
    return List.of(Liveness::offer);
  }

  private static List<Fix> offer(MirScope scope, int offset) {
    boolean isAskedFor = isAboutLiveness(scope, offset);
    boolean isShort = scope.placed().span().length() <= LONGEST_UNASKED;
    if (!scope.is("tracksRegLiveness")
        || !(isAskedFor || (isShort && isOnRegister(scope, offset)))) {
      return List.of();
    }
    Changes changes = scope.derived(Changes.class, () -> changesOf(scope));
    List<Fix> fixes = new ArrayList<>();
    if (!changes.all.isEmpty() && (isAskedFor || changes.isSurelyWrong)) {
      fixes.add(new Fix(RECOMPUTE, changes::all));
      if (changes.isSurelyWrong && !changes.needed.equals(changes.all)) {
        fixes.add(new Fix(MEND, changes::needed));
      }
    }
    return fixes;
  }

  private static boolean isAboutLiveness(MirScope scope, int offset) {
    MachineStatement statement =
        scope.function().body().at(scope.placed().origin(), offset).map(Placed::node).orElse(null);
    return statement instanceof MachineStatement.BlockHeader
        || statement instanceof MachineStatement.LiveIns
        || Stream.of("name", "tracksRegLiveness", "liveins", "body")
            .flatMap(key -> scope.entry(key).stream())
            .anyMatch(it -> it.span().touches(offset));
  }

  private static boolean isOnRegister(MirScope scope, int offset) {
    return scope.instructionAt(offset).stream()
        .anyMatch(
            placed ->
                placed.node().operands().stream()
                    .anyMatch(
                        it ->
                            it instanceof MachineOperand.Register register
                                && (register.isPhysical() || register.has(RegisterFlag.KILLED))
                                && placed.span(it).touches(offset)));
  }

  private static Changes changesOf(MirScope scope) {
    LiveUnits live = LiveUnits.of(scope).orElse(null);
    NeededLiveIns needed = NeededLiveIns.of(scope).orElse(null);
    if (live == null || needed == null || !Certainty.holds(scope, live.flow())) {
      return Changes.NONE;
    }
    LiveInEdits liveIns = new LiveInEdits(scope, live, needed);
    if (!MirFlow.of(scope).blocks().stream().allMatch(liveIns::canComplete)) {
      return Changes.NONE;
    }
    KillFlags kills = new KillFlags(scope, live);
    List<Edit> all = new ArrayList<>();
    List<Edit> mending = new ArrayList<>();
    boolean isSurelyWrong = false;
    for (MachineBlock block : MirFlow.of(scope).blocks()) {
      KillFlags.Edits flags = kills.of(block);
      all.addAll(liveIns.exact(block));
      all.addAll(flags.removals());
      all.addAll(flags.additions());
      mending.addAll(liveIns.completing(block));
      mending.addAll(flags.removals());
      isSurelyWrong |= !flags.removals().isEmpty() || liveIns.surelyLacksAny(block);
    }
    Comparator<Edit> byPlace = Comparator.comparingInt(it -> it.span().start());
    return new Changes(
        all.stream().sorted(byPlace).toList(),
        mending.stream().sorted(byPlace).toList(),
        isSurelyWrong);
  }
}
