package mirls.passes.verify.mir.registers;

import java.util.Map;
import java.util.function.IntPredicate;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Point;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.mir.backend.BackendRules;
import org.jspecify.annotations.Nullable;

/**
 * Marks the first use of each virtual register that may hold no value there, or a {@code killed}
 * before a block that still needs it.
 *
 * <pre>
 * before: %1 = COPY killed %0   bb.1:  $eax = COPY %0
 * after:  %1 = COPY %0          bb.1:  $eax = COPY %0
 * </pre>
 */
public record VirtualLiveness(
    MirScope scope, MirFlow flow, VirtualRegister register, Findings findings) {
  private static final Code CODE = Code.MIR_LIVENESS;

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (scope.is("tracksRegLiveness")
        && flow.isWhole()
        && !(scope.isListing() && BackendRules.of(scope.target()).dropsDefinitionsLate())) {
      new VirtualLiveness(scope, flow, register, findings).check();
    }
  }

  private void check() {
    Mention first = null;
    Mention firstRead = null;
    boolean isKilled = false;
    boolean isDead = false;
    for (Mention mention : register.mentions()) {
      first = first == null && mention.register().isDef() ? mention : first;
      firstRead = firstRead == null && BlockUses.reads(mention) ? mention : firstRead;
      isKilled |= mention.register().has(RegisterFlag.KILLED);
      isDead |= mention.register().has(RegisterFlag.DEAD);
    }
    if (firstRead == null) {
      return;
    }
    if (first == null) {
      findings.error(firstRead.span(), CODE, register.name() + " is never defined");
      return;
    }
    boolean isDefined =
        !isDead
            && !first.site().bundled()
            && !first.site().headsBundle()
            && dominatesEachRead(first);
    if (isKilled || !isDefined) {
      follow(BlockUses.of(flow, register.mentions()), isDefined);
    }
  }

  /** That settles most registers without a search. */
  private boolean dominatesEachRead(Mention definition) {
    for (Mention use : register.mentions()) {
      Point read = BlockUses.reads(use) ? flow.pointOf(use) : null;
      if (read != null && !flow.graph().dominators().precedes(definition.site(), read)) {
        return false;
      }
    }
    return true;
  }

  private void follow(Map<Integer, BlockUses> blocks, boolean isDefined) {
    for (BlockUses block : blocks.values()) {
      if (block.afterKill != null && block.lastKill != null) {
        findings.error(
            block.afterKill.span(),
            CODE,
            register.name()
                + " is marked 'killed' on the "
                + block.lastKill.site().opcode()
                + " above");
        return;
      }
    }
    if (flow.hasSoundGraph()
        && !followAcrossBlocks(blocks, isDefined ? afterKills(blocks) : block -> true)) {
      checkEntry(blocks.get(0));
    }
  }

  private IntPredicate afterKills(Map<Integer, BlockUses> blocks) {
    return Horizon.of(scope)
        .mayFollow(
            blocks.entrySet().stream()
                .filter(it -> it.getValue().lastKill != null && !it.getValue().holdsOwnValue)
                .mapToInt(Map.Entry::getKey));
  }

  /** Whether there is a fault. */
  private boolean followAcrossBlocks(Map<Integer, BlockUses> blocks, IntPredicate isSearched) {
    Map<Integer, Mention> demand = Demand.of(flow, register.mentions(), blocks, isSearched).atEnd();
    for (Map.Entry<Integer, Mention> needed : demand.entrySet()) {
      BlockUses block = blocks.get(needed.getKey());
      if (block != null && !block.holdsOwnValue && block.lastKill != null) {
        reportKill(block.lastKill, needed.getValue());
        return true;
      }
    }
    Mention use = demand.get(0);
    if (use == null || (blocks.containsKey(0) && blocks.get(0).holdsOwnValue)) {
      return false;
    }
    findings.error(use.span(), CODE, register.name() + lack(use, blocks, demand));
    return true;
  }

  private static String lack(
      Mention use, Map<Integer, BlockUses> blocks, Map<Integer, Mention> demand) {
    for (Map.Entry<Integer, BlockUses> block : blocks.entrySet()) {
      Mention last = block.getValue().lastDefinition;
      boolean isOnTheWay =
          demand.containsKey(block.getKey()) || block.getKey() == use.site().block();
      if (last != null && isOnTheWay && last.register().has(RegisterFlag.DEAD)) {
        return " is marked 'dead' on the " + last.site().opcode() + " that defines it";
      }
    }
    BlockUses own = blocks.get(use.site().block());
    boolean isOnlyBelow =
        own != null
            && !use.site().isPhi()
            && !use.register().isDef()
            && blocks.values().stream()
                .allMatch(it -> it.equals(own) == (it.lastDefinition != null));
    return use.register().isDef()
        ? " keeps its other parts here, which are not defined on every path: expected 'undef'"
        : isOnlyBelow
            ? " is defined only further down"
            : " is not defined on every path to this use";
  }

  /** LLVM asks only that predecessors supply a value, and the entry block has none. */
  private void checkEntry(@Nullable BlockUses entry) {
    Mention use = entry == null ? null : entry.exposed;
    if (entry != null
        && use != null
        && !use.register().isDef()
        && BackendRules.of(scope.target()).definesBeforeUse()) {
      findings.warning(
          use.span(),
          CODE,
          register.name()
              + (entry.lastDefinition == null
                  ? " is not defined on every path to this use"
                  : lack(use, Map.of(0, entry), Map.of())));
    }
  }

  private void reportKill(Mention kill, Mention use) {
    Span flags = new Span(kill.span().start(), kill.nameSpan().start());
    String others = scope.source().slice(flags).replaceFirst("killed\\s*", "");
    findings.add(
        Diagnostic.error(
            kill.span(),
            CODE,
            register.name()
                + " is marked 'killed' here, but the "
                + use.site().opcode()
                + " in "
                + flow.blocks().get(use.site().block()).name()
                + " may still read this value"),
        Fix.replace("Remove 'killed'", flags, others));
  }
}
