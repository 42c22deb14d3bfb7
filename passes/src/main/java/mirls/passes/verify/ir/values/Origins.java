package mirls.passes.verify.ir.values;

import java.util.function.Predicate;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.types.Constants;

/** Says where a value may come from, in favour of one that is undefined or not worked out. */
public final class Origins {
  private Origins() {}

  public static boolean mayBe(IrFlow flow, Value value, Predicate<Instruction> source) {
    if (!(value instanceof Value.Local name)) {
      return false;
    }
    Local local = flow.local(name.name());
    if (local == null || !flow.isWhole()) {
      return true;
    }
    return local.site() != null && source.test(local.site().instruction());
  }

  /** LLVM folds a constant expression as it reads it, so one may be an integer too. */
  public static boolean mayBeInteger(Operand operand) {
    return operand.value() instanceof Value.Int
        || operand.value() instanceof Value.Expression
        || Constants.integer(operand).isPresent();
  }
}
