package mirls.passes.verify.mir.operands;

import java.util.BitSet;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;

/** Marks a {@code (tied-def N)} that names no definition, or one that is taken. */
public final class WrittenTies {
  private WrittenTies() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    Placed<MachineInstruction> placed = site.placed();

    // The statepoint checks know which tie belongs where.
    if (StackMaps.describes(placed.node())
        && StackMaps.of(scope).decode(placed.node()).fault() == null) {
      return;
    }
    BitSet taken = null;
    for (MachineOperand operand : placed.node().operands()) {
      if (!(operand instanceof MachineOperand.Register use) || use.tiedTo() < 0) {
        continue;
      }
      taken = taken == null ? new BitSet() : taken;
      if (!(placed.node().operand(use.tiedTo()) instanceof MachineOperand.Register def
          && def.isDef())) {
        findings.error(
            placed.span(use),
            Code.MIR_TIE,
            "expected the index of a definition, but operand " + use.tiedTo() + " is none");
      } else if (taken.get(use.tiedTo())) {
        findings.error(
            placed.span(use),
            Code.MIR_TIE,
            "definition " + use.tiedTo() + " is tied to an earlier operand already");
      } else {
        taken.set(use.tiedTo());
      }
    }
  }
}
