package mirls.passes.describe;

import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.flow.PartWalker;
import mirls.passes.scope.IrScope;
import org.jspecify.annotations.Nullable;

/** The innermost parts of an IR entity or statement that hold an offset. */
final class Surroundings extends PartWalker {
  private final int offset;
  private int nearestStart;
  private @Nullable Placed<Operation> operation;
  private @Nullable Placed<Operand> operand;
  private @Nullable Span type;
  private boolean isInMetadata;

  Surroundings(IrScope scope, Optional<Placed<Statement>> statement, int offset) {
    this.offset = offset;
    this.nearestStart = statement.map(Placed::span).orElse(scope.entity().span()).start();
    statement.ifPresentOrElse(this::walkStatement, () -> walkEntity(scope.entity()));
  }

  /** The start of a token, not far before the offset. */
  int nearestStart() {
    return nearestStart;
  }

  Optional<Placed<Operation>> operation() {
    return Optional.ofNullable(operation);
  }

  Optional<Placed<Operand>> operand() {
    return Optional.ofNullable(operand);
  }

  /** The whole of the type that is written there. */
  Optional<Span> type() {
    return Optional.ofNullable(type);
  }

  /** False within a value that metadata holds. */
  boolean isInMetadata() {
    return isInMetadata;
  }

  @Override
  protected void visit(Operation part) {
    if (enters(part)) {
      operation = placed(part);
    }
  }

  @Override
  protected void visit(Operand part) {
    if (enters(part)) {
      operand = placed(part);
      isInMetadata = false;
      Node next = part.attributes().isEmpty() ? part.value() : part.attributes().get(0);
      visit(new TypeUse(part.start(), next.start(), part.type()));
    }
  }

  @Override
  protected void visit(TypeUse part) {
    if (enters(part)) {
      type = placed(part).span();
    }
  }

  @Override
  protected void visit(Attribute part) {
    if (enters(part) && part.type() != null && !part.name().equals("range")) {
      Span whole = placed(part).span();
      Span argument = new Span(whole.start() + part.name().length() + 1, whole.end() - 1);
      type = argument.start() <= offset && offset < argument.end() ? argument : type;
    }
  }

  @Override
  protected void visit(Metadata part) {
    isInMetadata |= enters(part);
  }

  private boolean enters(Node part) {
    Span span = placed(part).span();
    if (span.start() <= offset) {
      nearestStart = Math.max(nearestStart, span.start());
    }
    return span.start() <= offset && offset < span.end();
  }
}
