package mirls.passes.verify.mir.backend;

import java.util.Objects;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.OperandKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Limit;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Subtarget;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that has all its operands, on the target of one RUN line, and the ways to mark it.
 */
record TargetSite(
    MirScope scope,
    MachineSite site,
    MachineOpcode opcode,
    Subtarget subtarget,
    Findings findings) {
  /** For a rule that is not from the tables, and that other releases may lack. */
  TargetSite varyingByRelease() {
    return new TargetSite(
        scope,
        site,
        opcode,
        subtarget,
        (found, fixes) -> findings.add(scope.yardstick().weighAsRule(found), fixes));
  }

  MachineInstruction instruction() {
    return site.instruction();
  }

  /** By its name in the tables. */
  @Nullable MachineOperand named(String name) {
    return instruction().operand(opcode.indexOf(name));
  }

  /** The value of a named operand; 0 if there is none, or it is no number. */
  long number(String name) {
    return named(name) instanceof MachineOperand.Immediate it ? it.value() : 0;
  }

  /** False unless the CPU is known, as a feature that is off proves nothing then. */
  boolean lacks(String feature) {
    return subtarget.hasKnownCpu()
        && subtarget.target().features().has(feature)
        && !subtarget.has(feature);
  }

  void requireTabled(int index) {
    require(
        index,
        subtarget.isInferred()
            ? Objects.requireNonNull(opcode.limits().get(index))
            : opcode.limitIn(subtarget.hardwareMode(), index));
  }

  void require(int index, Limit limit) {
    // Some targets look only at the low half of a larger number.
    if (instruction().operand(index) instanceof MachineOperand.Immediate it
        && !limit.holds(it.value())
        && (limit.high() == Integer.MAX_VALUE
            || !limit.holds(it.value() << Integer.SIZE >> Integer.SIZE))) {
      error(
          it,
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

  /** Marks a named field that is not 0. */
  void requireZero(String name, String reason) {
    if (named(name) instanceof MachineOperand.Immediate it && it.value() != 0) {
      error(
          it,
          Code.MIR_IMMEDIATE,
          "expected 0 as " + name + ", as " + reason + "; found " + it.value());
    }
  }

  void expect(MachineOperand operand, Code code, String expected) {
    error(operand, code, "expected " + expected + ", found " + OperandKinds.describe(operand));
  }

  void error(Node part, Code code, String message) {
    findings.error(site.span(part), code, message);
  }
}
