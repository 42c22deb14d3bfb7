package mirls.passes.roles.ir;

import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;

/** The operand of a cast, which is an instruction or a constant expression. */
public record Cast(Operand source) {
  public static Cast of(Operation cast) {
    return new Cast(cast.operands().get(0));
  }
}
