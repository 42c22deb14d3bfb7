package mirls.passes.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.PartWalker;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;

/** Walks a top-level entity of IR. */
record IrWalk(IrRules rules, IrScope scope) implements Walk<IrScope> {

  @Override
  public void header(RuleRun<IrScope> run) {
    run.apply(rules.entities, scope.entity());
    DeclaredFunction.of(scope).ifPresent(header -> run.apply(rules.headers, header));
    new Parts(rules, run).walkEntity(scope.entity());
  }

  @Override
  public void statement(Placed<? extends Node> placed, RuleRun<IrScope> run) {
    Placed<Statement> statement = placed.with((Statement) placed.node());
    if (placed.node() instanceof Instruction instruction) {
      run.apply(rules.instructions, placed.with(instruction));
      Instruction.Call call = instruction.call();
      if (call != null) {
        run.apply(rules.calls, new IrCall(placed.with(instruction), call));
      }
    } else {
      run.apply(rules.statements, statement);
    }
    new Parts(rules, run).walkStatement(statement);
  }

  @Override
  public List<Consumer<RuleRun<IrScope>>> wholeFunction() {
    if (scope.signature() == null) {
      return List.of();
    }
    List<Consumer<RuleRun<IrScope>>> jobs = new ArrayList<>();
    rules.functions.forEach(rule -> jobs.add(run -> run.apply(rule, IrFlow.of(run.scope()))));
    rules.blocks.forEach(
        rule -> jobs.add(run -> run.applyToEach(rule, IrFlow.of(run.scope()).blocks())));
    return jobs;
  }

  @Override
  public void advice(RuleRun<IrScope> run) {
    if (scope.signature() != null) {
      run.apply(rules.advice, IrFlow.of(run.scope()));
    }
  }

  private static final class Parts extends PartWalker {
    private final IrRules rules;
    private final RuleRun<IrScope> run;

    Parts(IrRules rules, RuleRun<IrScope> run) {
      this.rules = rules;
      this.run = run;
    }

    @Override
    protected void visit(Operation part) {
      run.apply(rules.operations, placed(part));
    }

    @Override
    protected void visit(Operand part) {
      run.apply(rules.operands, placed(part));
    }

    @Override
    protected void visit(TypeUse part) {
      run.apply(rules.types, placed(part));
    }

    @Override
    protected void visit(Attribute part) {
      run.apply(rules.attributes, placed(part));
    }

    @Override
    protected void visit(Metadata part) {
      run.apply(rules.metadata, placed(part));
    }
  }
}
