package mirls.passes.flow;

import java.util.Comparator;
import java.util.List;
import mirls.grammar.ir.Attachment;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.UseListOrder;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;

/**
 * Visits everything that an IR entity or statement holds, however deeply, the outer parts first.
 */
public abstract class PartWalker {
  private int origin;

  /** Without the statements of a function. */
  public final void walkEntity(Placed<Entity> entity) {
    origin = entity.origin();
    entity(entity.node());
  }

  public final void walkStatement(Placed<? extends Statement> statement) {
    origin = statement.origin();
    statement(statement.node());
  }

  /** An instruction or a constant expression. */
  protected void visit(Operation part) {}

  protected void visit(Operand part) {}

  /** A type that is written outside operands and attributes. */
  protected void visit(TypeUse part) {}

  protected void visit(Attribute part) {}

  /** Anything but a literal or a string. */
  protected void visit(Metadata part) {}

  /** The part that is being visited, with its place. */
  protected final <N extends Node> Placed<N> placed(N part) {
    return new Placed<>(origin, part);
  }

  private void entity(Entity entity) {
    if (entity instanceof Entity.MetadataDefinition it) {
      add(it.node());
    } else if (entity instanceof Entity.Declaration it) {
      add(it.signature());
    } else if (entity instanceof FunctionDefinition it && it.signature() != null) {
      add(it.signature());
    } else if (entity instanceof Entity.TypeDefinition it && it.body() != null) {
      add(it.body());
    } else if (entity instanceof Entity.AttributeGroup it) {
      addAttributes(it.attributes());
    } else if (entity instanceof Entity.Global it) {
      add(it.type());
      addAttributes(it.suffixes());
      it.attachments().forEach(this::add);
      if (it.value() != null) {
        add(it.value());
      }
    }
  }

  private void statement(Statement statement) {
    if (statement instanceof Instruction it) {
      add(it);
      it.attachments().forEach(this::add);
      Instruction.Call call = it.call();
      if (call != null) {
        addAttributes(it.modifiers());
        addAttributes(call.attributes());
      }
    } else if (statement instanceof Statement.DebugRecord it) {
      it.arguments().forEach(this::add);
    } else if (statement instanceof UseListOrder it) {
      it.subjects().forEach(this::add);
    }
  }

  private void add(Signature signature) {
    addAttributes(signature.prefixes());
    add(signature.result());
    for (Signature.Parameter parameter : signature.parameters()) {
      Word name = parameter.name();
      int end =
          parameter.attributes().isEmpty()
              ? name == null ? parameter.end() : name.start() - 1
              : parameter.attributes().get(0).start() - 1;
      add(new TypeUse(parameter.start(), end, parameter.type()));
      addAttributes(parameter.attributes());
    }
    addAttributes(signature.suffixes());
    signature.data().values().stream()
        .sorted(Comparator.comparingInt(Operand::start))
        .forEach(this::add);
    signature.attachments().forEach(this::add);
  }

  private void add(Operation operation) {
    visit(operation);
    if (operation.type() != null) {
      add(operation.type());
    }
    operation.operands().forEach(this::add);
  }

  private void add(Operand operand) {
    visit(operand);
    addAttributes(operand.attributes());
    if (operand.value() instanceof Value.Expression it) {
      add(it);
    } else if (operand.value() instanceof Value.Aggregate it) {
      it.elements().forEach(this::add);
    } else if (operand.value() instanceof Value.OfMetadata it) {
      add(it.metadata());
    }
  }

  private void add(Metadata node) {
    if (node instanceof Metadata.Literal || node instanceof Metadata.Text) {
      return;
    }
    visit(node);
    if (node instanceof Metadata.Tuple it) {
      it.elements().forEach(this::add);
    } else if (node instanceof Metadata.Specialized it) {
      it.fields().forEach(field -> add(field.value()));
    } else if (node instanceof Metadata.OfValue it) {
      add(it.operand());
    }
  }

  private void add(Attachment attachment) {

    add(attachment.node());
  }

  private void add(TypeUse type) {
    visit(type);
  }

  private void addAttributes(List<Attribute> written) {
    for (Attribute attribute : written) {
      visit(attribute);
    }
  }
}
