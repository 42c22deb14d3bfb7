package mirls.passes.verify.mir.backend;

import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.release.Yardstick;
import mirls.passes.tables.MachineOpcode;

/** Marks a number that its field cannot hold. */
public record Immediates(MachineSite site, Yardstick yardstick, Findings findings) {
  /** For a rule that is not from the tables, and that other releases lack. */
  Immediates varyingByRelease() {
    return new Immediates(
        site, yardstick, (found, fixes) -> findings.add(yardstick.weighAsRule(found), fixes));
  }

  void require(int index, long low, long high) {
    require(index, new MachineOpcode.Limit(low, high));
  }

  void require(int index, MachineOpcode.Limit limit) {
    // Some targets look only at the low half of a larger number.
    if (site.instruction().operand(index) instanceof MachineOperand.Immediate it
        && !limit.holds(it.value())
        && (limit.high() == Integer.MAX_VALUE
            || !limit.holds(it.value() << Integer.SIZE >> Integer.SIZE))) {
      findings.error(
          site.span(it),
          Code.MIR_IMMEDIATE,
          "expected "
              + limit
              + " as operand "
              + index
              + " of "
              + site.opcode()
              + ", found "
              + it.value());
    }
  }
}
