package mirls.passes.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Placed;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.flow.Block;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;

/** The subjects that a rule of IR can have. */
public final class IrRules extends Rules<IrScope> {
  final List<Rule<IrScope, Placed<Entity>>> entities = new ArrayList<>();
  final List<Rule<IrScope, Placed<Statement>>> statements = new ArrayList<>();
  final List<Rule<IrScope, DeclaredFunction>> headers = new ArrayList<>();
  final List<Rule<IrScope, Placed<Instruction>>> instructions = new ArrayList<>();
  final List<Rule<IrScope, IrCall>> calls = new ArrayList<>();
  final List<Rule<IrScope, Placed<Operation>>> operations = new ArrayList<>();
  final List<Rule<IrScope, Placed<Operand>>> operands = new ArrayList<>();
  final List<Rule<IrScope, Placed<TypeUse>>> types = new ArrayList<>();
  final List<Rule<IrScope, Placed<Attribute>>> attributes = new ArrayList<>();
  final List<Rule<IrScope, Placed<Metadata>>> metadata = new ArrayList<>();
  final List<Rule<IrScope, Block>> blocks = new ArrayList<>();
  final List<Rule<IrScope, IrFlow>> functions = new ArrayList<>();
  final List<Rule<IrScope, IrFlow>> advice = new ArrayList<>();
  private final List<BiConsumer<IrModule, Findings>> modules = new ArrayList<>();

  /** For what no single entity can tell. Its findings are never cached. */
  public void module(BiConsumer<IrModule, Findings> check) {
    modules.add(check);
  }

  public <K extends Entity> void entity(Class<K> kind, Check<IrScope, Placed<K>> check) {
    add(entities, kind, check);
  }

  public <K extends Statement> void statement(Class<K> kind, Check<IrScope, Placed<K>> check) {
    add(statements, kind, check);
  }

  /** An instruction of some opcodes with its place in the flow, where the graph is sound. */
  public void site(Predicate<Opcode> opcodes, Check<IrScope, Site> check) {
    instruction(
        (scope, placed, findings) -> {
          if (opcodes.test(placed.node().opcode()) && IrFlow.of(scope).hasSoundGraph()) {
            check.check(scope, IrFlow.of(scope).siteOf(placed), findings);
          }
        });
  }

  /** Of declarations too. */
  public void header(Check<IrScope, DeclaredFunction> check) {
    add(headers, check);
  }

  public void instruction(Check<IrScope, Placed<Instruction>> check) {
    add(instructions, check);
  }

  /** A call, an invoke or a callbr. */
  public void call(Check<IrScope, IrCall> check) {
    add(calls, check);
  }

  /** An instruction or a constant expression, wherever it stands. */
  public void operation(Check<IrScope, Placed<Operation>> check) {
    add(operations, check);
  }

  /** However deep within a constant or metadata. */
  public void operand(Check<IrScope, Placed<Operand>> check) {
    add(operands, check);
  }

  /** One that is written outside operands and attributes. */
  public void type(Check<IrScope, Placed<TypeUse>> check) {
    add(types, check);
  }

  public void attribute(Check<IrScope, Placed<Attribute>> check) {
    add(attributes, check);
  }

  /** A node or a reference, wherever it stands. */
  public void metadata(Check<IrScope, Placed<Metadata>> check) {
    add(metadata, check);
  }

  public void block(Check<IrScope, Block> check) {
    add(blocks, check);
  }

  /** A definition whose header parsed. */
  public void function(Check<IrScope, IrFlow> check) {
    add(functions, check);
  }

  /** What a pass would do to a function. It may follow the errors of an edit. */
  public void advice(Check<IrScope, IrFlow> check) {
    add(advice, check);
  }

  public void checkModule(IrModule module, Findings findings) {
    modules.forEach(check -> check.accept(module, findings));
  }

  @Override
  Walk<IrScope> walk(IrScope scope) {
    return new IrWalk(this, scope);
  }

  @Override
  Anatomy anatomy(IrScope scope) {
    return new IrAnatomy(scope);
  }
}
