package mirls.passes.flow;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Placed;
import mirls.passes.scope.IrScope;

/** The operands and operations of an IR entity, however deeply they are nested. */
public final class Contents extends PartWalker {
  private final List<Placed<Operand>> operands = new ArrayList<>();
  private final List<Placed<Operation>> operations = new ArrayList<>();

  private Contents(IrScope scope, List<Placed<Statement>> statements) {
    walkEntity(scope.entity());
    statements.forEach(this::walkStatement);
  }

  public static Contents of(IrScope scope) {
    return new Contents(scope, scope.statements(Statement.class));
  }

  /** Of a function's statements, only the one at an offset. */
  public static Contents at(IrScope scope, int offset) {
    return new Contents(scope, scope.statementAt(offset).stream().toList());
  }

  public List<Placed<Operand>> operands() {
    return operands;
  }

  /** Instructions and constant expressions, each before those within it. */
  public List<Placed<Operation>> operations() {
    return operations;
  }

  @Override
  protected void visit(Operand part) {
    operands.add(placed(part));
  }

  @Override
  protected void visit(Operation part) {
    operations.add(placed(part));
  }
}
