package mirls.passes.verify.mir.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;

/** Marks a convergence token in the wrong hands, and a convergent instruction that lacks one. */
public final class Convergence {
  private static final String PREFIX = "CONVERGENCECTRL_";

  private final MirScope scope;
  private final Map<String, MachineSite> tokens = new HashMap<>();

  private Convergence(MirScope scope) {
    this.scope = scope;
    for (MachineSite site : MirFlow.of(scope).sites()) {
      for (MachineOperand operand :
          makesToken(site) ? site.instruction().operands() : List.<MachineOperand>of()) {
        if (operand instanceof MachineOperand.Register it && it.isDef() && it.isVirtual()) {
          tokens.put(it.name(), site);
        }
      }
    }
  }

  public static void check(MirScope scope, MirFlow flow, Findings findings) {
    if (flow.opcodes().stream().anyMatch(it -> it.startsWith(PREFIX))) {
      new Convergence(scope).check(findings);
    }
  }

  private void check(Findings findings) {
    for (MachineBlock block :
        tokens.isEmpty() ? List.<MachineBlock>of() : MirFlow.of(scope).blocks()) {
      boolean first = true;
      for (MachineSite site : block.sites()) {
        MachineOpcode opcode = scope.opcodeOf(site.instruction()).orElse(null);
        if (opcode != null
            && !site.bundled()
            && !site.opcode().matches("BUNDLE|INLINEASM.*|DBG_.*")) {
          boolean convergent =
              opcode.is(OpcodeFlag.CONVERGENT) && !site.instruction().has("noconvergent");
          String fault = fault(site, convergent, first);
          if (!fault.isEmpty()) {
            findings.error(site.opcodeSpan(), Code.MIR_CONVERGENCE, fault);
            return;
          }
          first &= !convergent;
        }
      }
    }
    if (MirFlow.of(scope).hasSoundGraph()) {
      new ConvergenceRegions(MirFlow.of(scope), tokens).check(findings);
    }
  }

  private String fault(MachineSite site, boolean convergent, boolean first) {
    long taken =
        site.instruction().operands().stream()
            .filter(
                it ->
                    it instanceof MachineOperand.Register use
                        && !use.isDef()
                        && tokens.containsKey(use.name()))
            .count();
    boolean isRoot = makesToken(site) && !site.opcode().endsWith("LOOP");
    if (taken > 0 && (!convergent || isRoot)) {
      return site.opcode() + " takes no convergence token";
    } else if (taken > 1) {
      return "expected one convergence token, found " + taken;
    } else if (taken == 0 && convergent && !isRoot) {
      return "expected a convergence token, as this function has them";
    } else if (site.opcode().equals(PREFIX + "ENTRY") && site.block() > 0) {
      return site.opcode() + " belongs in the entry block";
    } else if (makesToken(site) && !site.opcode().endsWith("ANCHOR") && !first) {
      return site.opcode() + " comes before all other convergent instructions of its block";
    }
    return "";
  }

  private static boolean makesToken(MachineSite site) {
    return site.opcode().startsWith(PREFIX) && !site.opcode().endsWith("GLUE");
  }
}
