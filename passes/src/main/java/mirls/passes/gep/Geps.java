package mirls.passes.gep;

import mirls.passes.driver.Area;
import mirls.passes.driver.IrRules;
import mirls.passes.driver.Stage;
import mirls.passes.scope.IrScope;

/** What mirls does for {@code getelementptr} and for constant-only operands. */
public final class Geps implements Area<IrScope, IrRules> {
  @Override
  public void addRules(IrRules rules) {
    rules.begin(Stage.AREA);
    rules.operation(GepOperands::check);
    rules.instruction(ConstantOperands::check);
  }
}
