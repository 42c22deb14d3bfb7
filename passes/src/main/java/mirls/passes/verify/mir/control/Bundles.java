package mirls.passes.verify.mir.control;

import java.util.List;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.MirFlow;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.OpcodeFlag;

/**
 * Marks braces with no instruction, and an access of a bundle that none of its instructions makes.
 */
public final class Bundles {
  private Bundles() {}

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    for (int index = 0;
        flow.hasBundles() && flow.isWhole() && index < block.sites().size();
        index++) {
      MachineSite head = block.sites().get(index);
      if (head.headsBundle() && block.bundleAt(index).size() == 1) {
        findings.error(
            head.opcodeSpan(),
            Code.MIR_ANNOTATION,
            "expected an instruction between the braces of this bundle");
      } else if (head.headsBundle()) {
        checkAccesses(scope, block.bundleAt(index), findings);
      }
    }
  }

  private static void checkAccesses(MirScope scope, List<MachineSite> bundle, Findings findings) {
    MachineSite head = bundle.get(0);
    for (MemoryOperand access : head.instruction().memoryOperands()) {
      if (access.loads() && noneMay(OpcodeFlag.MAY_LOAD, scope, bundle)) {
        findings.error(head.span(access), Code.MIR_ANNOTATION, "nothing in this bundle loads");
      } else if (access.stores() && noneMay(OpcodeFlag.MAY_STORE, scope, bundle)) {
        findings.error(head.span(access), Code.MIR_ANNOTATION, "nothing in this bundle stores");
      }
    }
  }

  private static boolean noneMay(OpcodeFlag flag, MirScope scope, List<MachineSite> bundle) {
    return bundle.stream()
        .allMatch(
            site ->
                !site.opcode().startsWith("INLINEASM")
                    && scope.opcodeOf(site.instruction()).filter(it -> !it.is(flag)).isPresent());
  }
}
