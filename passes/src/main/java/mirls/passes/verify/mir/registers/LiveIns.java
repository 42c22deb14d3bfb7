package mirls.passes.verify.mir.registers;

import java.util.Set;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.MachineStatement;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.ReservedRegisters;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterClass;

/**
 * Marks {@code $noreg} as a live-in, and an allocatable one in an inner block while there are PHIs.
 */
public final class LiveIns {
  private LiveIns() {}

  public static void check(MirScope scope, MachineBlock block, Findings findings) {
    if (!scope.is("tracksRegLiveness")) {
      return;
    }
    for (Placed<MachineStatement.LiveIn> liveIn : block.liveInRegisters()) {
      String name = liveIn.node().register().text();
      if (name.equals(MachineOperand.Register.NONE)) {
        findings.error(
            liveIn.span(),
            Code.MIR_LIVENESS,
            "expected a physical register as a live-in, found " + name);
      } else if (isInner(block) && hasPhis(scope) && isAllocatable(scope, name)) {
        findings.error(
            liveIn.span(),
            Code.MIR_LIVENESS,
            "while a function has PHIs, an allocatable register such as "
                + name
                + " is live only into its entry, a landing pad or a target of INLINEASM_BR");
      }
    }
  }

  private static boolean isInner(MachineBlock block) {
    return block.index() > 0 && !block.isEnteredUnseen();
  }

  private static boolean hasPhis(MirScope scope) {
    Set<String> opcodes = MirFlow.of(scope).opcodes();
    return !scope.is("noPhis") && (opcodes.contains("PHI") || opcodes.contains("G_PHI"));
  }

  private static boolean isAllocatable(MirScope scope, String name) {
    return scope
        .target()
        .register(name)
        .filter(
            it ->
                it.classes().stream().anyMatch(RegisterClass::isAllocatable)
                    && !ReservedRegisters.of(scope).mayBeReserved(it))
        .isPresent();
  }
}
