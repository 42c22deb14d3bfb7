package mirls.passes.driver;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.PartWalker;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Of a top-level entity of IR. */
record IrAnatomy(IrScope scope) implements Anatomy {
  @Override
  public Layout<Statement> body() {
    return scope.entity().node() instanceof FunctionDefinition function
        ? function.body()
        : Layout.empty();
  }

  @Override
  public Optional<BodyEdit> editSince(Node earlier) {
    Signature signature = scope.signature();
    return signature != null
            && earlier instanceof FunctionDefinition it
            && signature.equals(it.signature())
        ? Optional.of(BodyEdit.between(it.body(), body()))
        : Optional.empty();
  }

  @Override
  public Influence influenceOf(Node statement) {
    if (statement instanceof Instruction it) {
      return it.opcode().isTerminator() || it.opcode() == Opcode.PHI
          ? Influence.GRAPH
          : it.call() != null ? Influence.FUNCTION : Influence.NAMES;
    }
    return statement instanceof Statement.Label ? Influence.GRAPH : Influence.FUNCTION;
  }

  @Override
  public void forEachName(Node statement, Consumer<String> action) {
    Word result = resultOf(statement);
    if (result != null) {
      action.accept(result.text());
    }
    new PartWalker() {
      @Override
      protected void visit(Operand part) {
        if (part.value() instanceof Value.Local local) {
          action.accept(local.name());
        }
      }
    }.walkStatement(new Placed<>(0, (Statement) statement));
  }

  /** An unwritten number counts on from the statement before it. */
  @Override
  public boolean allowsExcerpts() {
    IrFlow flow = IrFlow.of(scope);
    return flow.isWhole() && !flow.countsOnInBody();
  }

  @Override
  public boolean allowsExcerptsAfter(BodyEdit edit) {
    return scope.entity().node() instanceof FunctionDefinition function
        && function.closed()
        && numbers(edit.gone()).equals(numbers(edit.came()))
        && edit.came().stream().noneMatch(this::hasUnwrittenResult);
  }

  @Override
  public Node keeping(BitSet statements) {
    FunctionDefinition all = (FunctionDefinition) scope.entity().node();
    return new FunctionDefinition(
        all.end(), all.name(), all.signature(), all.body().keeping(statements), all.closed());
  }

  private boolean hasUnwrittenResult(Node statement) {
    return statement instanceof Instruction it
        && it.result() == null
        && ResultTypes.of(it, Types.of(scope)) != Type.Simple.VOID;
  }

  private static List<String> numbers(List<Node> statements) {
    return statements.stream()
        .flatMap(it -> Stream.ofNullable(resultOf(it)))
        .map(Word::text)
        .filter(Names::isNumbered)
        .toList();
  }

  private static @Nullable Word resultOf(Node statement) {
    return statement instanceof Instruction it
        ? it.result()
        : statement instanceof Statement.Broken it ? it.result() : null;
  }
}
