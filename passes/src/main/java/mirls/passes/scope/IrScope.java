package mirls.passes.scope;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import org.jspecify.annotations.Nullable;

/** One top-level entity of IR: a function, a global, a type, a metadata node. */
public final class IrScope extends Scope {
  private final Placed<Entity> entity;
  private final Lazy<List<Placed<Instruction>>> instructions = new Lazy<>();

  public IrScope(
      SourceText source,
      Memo memo,
      Environment environment,
      Workers workers,
      Predicate<Span> searches,
      Placed<Entity> entity) {
    super(source, memo, environment, workers, searches);
    this.entity = entity;
  }

  public Placed<Entity> entity() {
    return entity;
  }

  /** The header, if the entity is a function's definition and that parsed. */
  public @Nullable Signature signature() {
    return entity.node() instanceof FunctionDefinition function ? function.signature() : null;
  }

  /** The statements of one kind; none unless the entity is a function's definition. */
  public <K extends Statement> List<Placed<K>> statements(Class<K> kind) {
    return body().all(entity.origin(), kind);
  }

  public List<Placed<Instruction>> instructions() {
    readBody();
    return instructions.get(() -> statements(Instruction.class));
  }

  @Override
  public int startOfStatementAt(int offset) {
    return statementAt(offset).map(it -> it.span().start()).orElse(offset);
  }

  public Optional<Placed<Statement>> statementAt(int offset) {
    return body().at(entity.origin(), offset);
  }

  public Optional<Placed<Instruction>> instructionAt(int offset) {
    return statementAt(offset)
        .flatMap(
            it ->
                it.node() instanceof Instruction found
                    ? Optional.of(it.with(found))
                    : Optional.empty());
  }

  private Layout<Statement> body() {
    readBody();
    return entity.node() instanceof FunctionDefinition function ? function.body() : Layout.empty();
  }
}
