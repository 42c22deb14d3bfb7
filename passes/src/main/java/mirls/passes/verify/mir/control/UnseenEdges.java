package mirls.passes.verify.mir.control;

import java.util.List;
import java.util.regex.Pattern;
import mirls.grammar.ir.Value;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;

/**
 * Marks a second landing pad among the successors, and a target of INLINEASM_BR that is none of
 * them.
 */
public final class UnseenEdges {
  private static final Pattern WITH_FUNCLETS =
      Pattern.compile(".*(FrameHandler|_handler|ProcessCLRException|wasm|sj0|sjlj).*");

  private UnseenEdges() {}

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (flow.hasSoundGraph()) {
      checkPads(scope, flow, block, findings);
      if (flow.opcodes().contains("INLINEASM_BR")) {
        block.sites().stream()
            .filter(it -> it.opcode().equals("INLINEASM_BR"))
            .forEach(it -> checkTargets(flow, it, findings));
      }
    }
  }

  private static void checkPads(
      MirScope scope, MirFlow flow, MachineBlock block, Findings findings) {
    MachineBlock first = null;
    for (Placed<MachineOperand.Slot> successor : block.listedSuccessors()) {
      MachineBlock pad = flow.block(successor.node().number());
      if (pad == null || !pad.has("landing-pad")) {
        continue;
      }
      if (first != null && first.index() != pad.index() && unwindsToOnePad(scope)) {
        findings.error(
            successor.span(),
            Code.MIR_SUCCESSOR,
            block.name()
                + " unwinds to "
                + first.name()
                + " already, and its personality allows one landing pad");
        return;
      }
      first = first == null ? pad : first;
    }
  }

  private static boolean unwindsToOnePad(MirScope scope) {
    return scope
            .irSignature()
            .map(it -> it.data().get("personality"))
            .filter(
                it ->
                    it.value() instanceof Value.Global global
                        && !WITH_FUNCLETS.matcher(global.name()).matches())
            .isPresent()
        // These may dispatch through setjmp.
        && !List.of("ARM", "VE").contains(scope.target().name());
  }

  private static void checkTargets(MirFlow flow, MachineSite site, Findings findings) {
    for (MachineOperand operand : site.instruction().operands()) {
      MachineBlock target =
          operand.bare() instanceof MachineOperand.Slot slot
                  && slot.kind() == MachineOperand.Slot.Kind.BLOCK
              ? flow.block(slot.number())
              : null;
      if (target != null && !flow.graph().successors(site.block()).contains(target.index())) {
        findings.error(
            site.span(operand),
            Code.MIR_SUCCESSOR,
            "this assembly may jump to "
                + target.name()
                + ", which is not among the successors of "
                + flow.blocks().get(site.block()).name());
      }
    }
  }
}
