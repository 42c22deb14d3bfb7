package mirls.passes.verify.ir.control;

import java.math.BigInteger;
import java.util.List;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/** Marks a {@code landingpad} without a clause, or with one of the wrong type. */
public final class PadClauses {
  private PadClauses() {}

  public static void check(IrScope scope, Placed<Instruction> pad, Findings findings) {
    if (pad.node().opcode() != Opcode.LANDINGPAD) {
      return;
    }
    List<Attribute> kinds =
        pad.node().modifiers().stream().filter(it -> !it.name().equals("cleanup")).toList();
    if (pad.node().modifiers().isEmpty()) {
      findings.error(
          pad.span(pad.node().opcodeWord()),
          Code.IR_EXCEPTION_PAD,
          "expected 'cleanup', 'catch' or 'filter' after the type");
    }
    for (int index = 0; index < kinds.size(); index++) {
      Operand clause = pad.node().operands().get(index);
      boolean filters = kinds.get(index).name().equals("filter");
      if (!(clause.type() instanceof Type.Named)
          && filters != clause.type() instanceof Type.Array) {
        findings.error(
            pad.span(clause),
            Code.IR_EXCEPTION_PAD,
            filters ? "'filter' takes an array" : "'catch' takes no array");
      } else if (!filters
          && !(clause.type() instanceof Type.Pointer || clause.type() instanceof Type.Named)) {
        findings.error(pad.span(clause), Code.IR_EXCEPTION_PAD, "'catch' takes a pointer");
      } else if (!Constants.isConstant(clause.value())) {
        findings.error(
            pad.span(clause), Code.IR_EXCEPTION_PAD, "expected a constant in this clause");
      } else if (filters && !isListOfConstants(clause)) {
        findings.error(
            pad.span(clause),
            Code.IR_EXCEPTION_PAD,
            "expected 'zeroinitializer' or a list of type descriptors after 'filter'");
      }
    }
  }

  /** LLVM makes something else of a list that is empty, or that holds only plain numbers. */
  private static boolean isListOfConstants(Operand filter) {
    return filter.value() instanceof Value.Aggregate list
        ? list.elements().stream()
                .anyMatch(
                    it ->
                        !(it.value() instanceof Value.Int)
                            || !(it.type() instanceof Type.Int type)
                            || type.bits() % Byte.SIZE != 0)
            || (!list.elements().isEmpty()
                && list.elements().stream()
                    .allMatch(
                        it -> Constants.integer(it).filter(BigInteger.ZERO::equals).isPresent()))
        : !Constants.isUndefined(filter.value());
  }
}
