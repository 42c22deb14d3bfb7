package mirls.passes.verify.mir.control;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Loops;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;

/**
 * Marks the use of a convergence token whose region has ended, or that a loop uses from outside.
 */
final class ConvergenceRegions {
  private static final Code CODE = Code.MIR_CONVERGENCE;

  private final MirFlow flow;
  private final Map<String, MachineSite> makers;
  private final Loops loops;
  private final Set<Integer> loopsWithHeart = new HashSet<>();

  /** The tokens whose regions are open, outermost first. */
  private final Map<Integer, List<String>> openAtEntry = new HashMap<>();

  ConvergenceRegions(MirFlow flow, Map<String, MachineSite> makers) {
    this.flow = flow;
    this.makers = makers;
    this.loops = new Loops(flow.graph());
  }

  void check(Findings findings) {
    for (int block : flow.graph().reversePostOrder()) {
      List<String> open = new ArrayList<>(openAtEntry.getOrDefault(block, List.of()));
      for (MachineSite site : flow.blocks().get(block).sites()) {
        List<MachineOperand.Register> tokens = tokensOf(site);
        for (MachineOperand.Register token : tokens) {
          String fault = token.isDef() ? "" : use(site, token.name(), open);
          if (!fault.isEmpty()) {
            findings.error(site.span(token), CODE, fault);
            return;
          }
        }
        tokens.stream().filter(MachineOperand.Register::isDef).forEach(it -> open.add(it.name()));
      }
      for (int successor : flow.graph().successors(block)) {
        openAtEntry.computeIfAbsent(successor, unused -> new ArrayList<>(open)).retainAll(open);
      }
    }
  }

  private List<MachineOperand.Register> tokensOf(MachineSite site) {
    return site.instruction().operands().stream()
        .filter(
            it ->
                it instanceof MachineOperand.Register register
                    && makers.containsKey(register.name())
                    && !site.isDebug()
                    && !site.opcode().equals("BUNDLE"))
        .map(MachineOperand.Register.class::cast)
        .toList();
  }

  /** A use ends the regions that were opened within its token's. */
  private String use(MachineSite site, String token, List<String> open) {
    int depth = open.indexOf(token);
    MachineSite maker = Objects.requireNonNull(makers.get(token));
    if (depth < 0) {
      return flow.graph().dominators().precedes(maker, site)
          ? "the region of " + token + " has ended, as an older token was used within it"
          : token + " is not defined on every path to this use";
    }
    open.subList(depth + 1, open.size()).clear();
    int loop = loops.innermost(site.block());
    if (loop == Loops.NONE || loops.contains(loop, maker.block())) {
      return "";
    }
    while (loops.parent(loop) != Loops.NONE && !loops.contains(loops.parent(loop), maker.block())) {
      loop = loops.parent(loop);
    }
    return site.opcode().endsWith("_LOOP") && site.block() == loop && loopsWithHeart.add(loop)
        ? ""
        : "a loop may use "
            + token
            + " from outside only in one CONVERGENCECTRL_LOOP in its header, "
            + flow.blocks().get(loop).name();
  }
}
