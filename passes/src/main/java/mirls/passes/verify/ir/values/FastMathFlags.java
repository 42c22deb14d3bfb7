package mirls.passes.verify.ir.values;

import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks a fast-math flag on a call, phi or select that yields no floating-point value. */
public final class FastMathFlags {
  private static final Set<Opcode> OF_ANY_TYPE = Set.of(Opcode.CALL, Opcode.PHI, Opcode.SELECT);

  private FastMathFlags() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    for (Attribute flag : placed.node().modifiers()) {
      Type result =
          OF_ANY_TYPE.contains(placed.node().opcode())
                  && Vocabulary.of("fast-math").contains(flag.name())
              ? ResultTypes.of(placed.node(), Types.of(scope))
              : null;
      if (result != null && !TypeClass.FLOAT_AGGREGATE.holds(result, Types.of(scope))) {
        findings.error(
            placed.span(flag),
            Code.IR_TYPE,
            "'" + flag.name() + "' needs a floating-point result, found " + result);
      }
    }
  }
}
