package mirls.passes.hoist;

import mirls.grammar.text.Span;
import mirls.passes.flow.Use;
import mirls.passes.hoist.cost.Immediate;

/** An operand that is, or holds, a constant which hoisting might take. */
record ConstantUse(Use use, Form form, Immediate constant, int cost) {
  enum Form {
    LITERAL,
    /** The result of a cast instruction, of which the constant is the operand. */
    CAST_INSTRUCTION,
    /** Such as {@code inttoptr (i32 4096 to ptr)}. */
    CAST_EXPRESSION,
    /** A constant GEP into a global; the constant is its offset. */
    ADDRESS
  }

  Span span() {
    return use.span();
  }
}
