package mirls.passes.verify.mir.control;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.machine.Phi;
import mirls.passes.scope.MirScope;

/** Marks a PHI that is misplaced, or whose pairs are not those of its block's predecessors. */
public final class MachinePhis {
  private static final Code CODE = Code.MIR_PHI;

  private MachinePhis() {}

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    boolean atTop = true;
    for (MachineSite site : block.sites()) {
      if (!site.isPhi()) {
        atTop = false;
      } else if (!atTop) {
        findings.error(
            site.opcodeSpan(), CODE, "a PHI comes before all other instructions of its block");
      } else if (hasPairs(site, findings)
          && flow.hasSoundGraph()
          && flow.graph().isReachable(block.index())) {
        checkPredecessors(flow, block, site, findings);
        checkTracking(scope, flow, site, findings);
      }
    }
  }

  /** LLVM asks each predecessor for the value even where it has followed none. */
  private static void checkTracking(
      MirScope scope, MirFlow flow, MachineSite phi, Findings findings) {
    if (scope.isListing()
        || scope.is("tracksRegLiveness")
        || !scope.function().properties().problems().isEmpty()) {
      return;
    }
    for (Phi.Input<MachineOperand> input : Phi.of(phi.instruction()).inputs()) {
      MachineBlock from =
          input.block() instanceof MachineOperand.Slot slot ? flow.block(slot.number()) : null;
      if (from != null
          && flow.graph().isReachable(from.index())
          && input.value() instanceof MachineOperand.Register it
          && it.isRead()) {
        findings.error(
            phi.opcodeSpan(), CODE, "a PHI needs 'tracksRegLiveness: true' in its function");
        return;
      }
    }
  }

  private static boolean hasPairs(MachineSite site, Findings findings) {
    for (MachineOperand operand : site.instruction().operands()) {
      if (operand instanceof MachineOperand.Register it
          && (it.isImplicit()
              || it.has(RegisterFlag.INTERNAL)
              || it.has(RegisterFlag.EARLY_CLOBBER))) {
        findings.error(
            site.span(it),
            CODE,
            "no operand of a PHI is 'implicit', 'internal' or 'early-clobber'");
        return false;
      }
    }
    Phi<MachineOperand> phi = Phi.of(site.instruction());
    if (phi.result() instanceof MachineOperand.Register result && !result.isVirtual()) {
      findings.error(site.span(result), CODE, "expected a virtual register as the result");
      return false;
    }
    for (Phi.Input<MachineOperand> input : phi.inputs()) {
      MachineOperand block = input.block();
      if (!(input.value() instanceof MachineOperand.Register)) {
        findings.error(
            site.span(input.value()),
            CODE,
            "expected a register, found " + OperandKinds.describe(input.value()));
        return false;
      } else if (block == null) {
        findings.error(
            site.span(input.value()),
            CODE,
            "expected the block that this value comes from after it");
        return false;
      } else if (!(block instanceof MachineOperand.Slot it
          && it.kind() == MachineOperand.Slot.Kind.BLOCK)) {
        findings.error(
            site.span(block), CODE, "expected a block, found " + OperandKinds.describe(block));
        return false;
      }
    }
    return true;
  }

  private static void checkPredecessors(
      MirFlow flow, MachineBlock block, MachineSite phi, Findings findings) {
    Set<Integer> predecessors = new LinkedHashSet<>(flow.graph().predecessors(block.index()));
    Set<Integer> missing = new LinkedHashSet<>(predecessors);
    for (MachineOperand operand : phi.instruction().operands()) {
      if (operand instanceof MachineOperand.Slot slot) {
        MachineBlock from = flow.block(slot.number());
        if (from == null) {
          return;
        } else if (!predecessors.contains(from.index())) {
          findings.error(
              phi.span(slot), CODE, from.name() + " is no predecessor of " + block.name());
          return;
        }
        missing.remove(from.index());
      }
    }
    if (!missing.isEmpty()) {
      String names =
          missing.stream()
              .map(index -> flow.blocks().get(index).name())
              .collect(Collectors.joining(", "));
      findings.error(
          phi.opcodeSpan(),
          CODE,
          "expected a value for each predecessor; missing: " + Wording.shorten(names));
    }
  }
}
