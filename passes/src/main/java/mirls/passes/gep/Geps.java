package mirls.passes.gep;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Check;
import mirls.passes.scope.IrScope;

/** What mirls does for {@code getelementptr} and for constant-only operands. */
public final class Geps implements Area<IrScope> {
  @Override
  public List<Check<IrScope>> checks() {
    return List.of(GepOperands::check, ConstantOperands::check);
  }
}
