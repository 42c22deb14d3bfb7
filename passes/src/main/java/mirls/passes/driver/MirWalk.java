package mirls.passes.driver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.Lazy;
import mirls.passes.scope.MirScope;
import org.jspecify.annotations.Nullable;

/** Walks a machine function. */
final class MirWalk implements Walk<MirScope> {
  private static final int REGISTER_JOBS = 4;

  private final MirRules rules;
  private final MirScope scope;
  private final MirFlow flow;
  private final Lazy<List<VirtualRegister>> registersInOrder = new Lazy<>();
  private int nextSite;

  MirWalk(MirRules rules, MirScope scope) {
    this.rules = rules;
    this.scope = scope;
    this.flow = MirFlow.of(scope);
  }

  /** Any mention of a register may be the one that gives it its class or type. */
  @Override
  public void unsettle(BitSet settled, List<Node> edited) {
    Set<String> registers = new HashSet<>();
    Anatomy anatomy = rules.anatomy(scope);
    for (Node statement : edited) {
      anatomy.forEachName(statement, registers::add);
      if (!(statement instanceof MachineInstruction
          || statement instanceof MachineStatement.Broken)) {
        settled.clear();
      }
    }
    for (String register : registers) {
      for (Mention mention : flow.mentions(register)) {
        settled.clear(
            scope
                .function()
                .body()
                .indexAt(mention.site().placed().origin() - scope.placed().origin()));
      }
    }
  }

  @Override
  public void header(RuleRun<MirScope> run) {
    run.apply(rules.headers, scope.placed());
  }

  @Override
  public void statement(Placed<? extends Node> placed, RuleRun<MirScope> run) {
    if (!(placed.node() instanceof MachineInstruction)) {
      run.apply(rules.statements, placed.with((MachineStatement) placed.node()));
      return;
    }
    MachineSite site = siteOf(placed);
    if (site == null) {
      return;
    }
    run.apply(rules.instructions, site);
    scope
        .opcodeOf(site.instruction())
        .ifPresent(opcode -> run.apply(rules.knownInstructions, new MirRules.Known(site, opcode)));
  }

  /** Null before the first block. Unless statements were skipped, it is the next one. */
  private @Nullable MachineSite siteOf(Placed<? extends Node> instruction) {
    List<MachineSite> sites = flow.sites();
    MachineSite site =
        nextSite < sites.size() && sites.get(nextSite).placed().span().equals(instruction.span())
            ? sites.get(nextSite)
            : flow.siteAt(instruction.span().start() + 1).orElse(null);
    nextSite = site == null ? nextSite : site.position() + 1;
    return site;
  }

  @Override
  public List<Consumer<RuleRun<MirScope>>> wholeFunction() {
    List<Consumer<RuleRun<MirScope>>> jobs = new ArrayList<>();
    rules.blocks.forEach(rule -> jobs.add(run -> run.applyToEach(rule, flow.blocks())));
    rules.functions.forEach(rule -> jobs.add(run -> run.apply(rule, flow)));
    for (int share = 0; share < REGISTER_JOBS; share++) {
      int own = share;
      jobs.add(run -> checkRegisters(own, run));
    }
    return jobs;
  }

  /** All rules see a register in turn, while its mentions are in the processor's cache. */
  private void checkRegisters(int share, RuleRun<MirScope> run) {
    run.scope().checkCancelled();
    List<VirtualRegister> all =
        registersInOrder.get(() -> List.copyOf(flow.virtualRegisters().values()));
    for (VirtualRegister register :
        all.subList(all.size() * share / REGISTER_JOBS, all.size() * (share + 1) / REGISTER_JOBS)) {
      if (scope.hasEveryMentionOf(register.name())) {
        run.apply(rules.registers, register);
      }
    }
  }

  @Override
  public void advice(RuleRun<MirScope> run) {
    run.apply(rules.advice, flow);
  }
}
