package mirls.passes.verify.mir.control;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.Loops;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.OpenTokens;

/**
 * Marks the use of a convergence token whose region has ended, or that a loop uses from outside.
 */
final class ConvergenceRegions {
  private static final Code CODE = Code.MIR_CONVERGENCE;

  private final MirFlow flow;
  private final Map<String, MachineSite> makers;
  private final Loops loops;
  private final Set<Integer> loopsWithHeart = new HashSet<>();

  private final Map<Integer, OpenTokens<String>> openAtEntry = new HashMap<>();
  private OpenTokens<String> open = new OpenTokens<>();

  ConvergenceRegions(MirFlow flow, Map<String, MachineSite> makers) {
    this.flow = flow;
    this.makers = makers;
    this.loops = new Loops(flow.graph());
  }

  void check(Findings findings) {
    for (int block : flow.graph().reversePostOrder()) {
      open = openAtEntry.getOrDefault(block, new OpenTokens<>());
      for (MachineSite site : flow.blocks().get(block).sites()) {
        List<MachineOperand.Register> tokens = tokensOf(site);
        for (MachineOperand.Register token : tokens) {
          String fault = token.isDef() ? "" : use(site, token.name());
          if (!fault.isEmpty()) {
            findings.error(site.span(token), CODE, fault);
            return;
          }
        }
        tokens.stream()
            .filter(MachineOperand.Register::isDef)
            .forEach(it -> open = open.opening(it.name()));
      }
      for (int successor : flow.graph().successors(block)) {
        openAtEntry.merge(successor, open, OpenTokens::sharedWith);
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

  private String use(MachineSite site, String token) {
    Optional<OpenTokens<String>> left = open.using(token);
    MachineSite maker = Objects.requireNonNull(makers.get(token));
    if (left.isEmpty()) {
      return flow.graph().dominators().precedes(maker, site)
          ? "the region of " + token + " has ended, as an older token was used within it"
          : token + " is not defined on every path to this use";
    }
    open = left.get();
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
