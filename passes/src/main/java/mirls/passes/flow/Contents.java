package mirls.passes.flow;

import java.util.ArrayList;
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
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.scope.IrScope;

/** Everything that one IR entity holds, however deeply: for checks that apply anywhere. */
public final class Contents {
  private final List<Placed<Operand>> operands = new ArrayList<>();
  private final List<Placed<Operation>> operations = new ArrayList<>();
  private final List<Placed<Metadata>> metadata = new ArrayList<>();
  private final List<Placed<Attachment>> attachments = new ArrayList<>();
  private final List<Placed<TypeUse>> types = new ArrayList<>();
  private final List<Placed<Attribute>> attributes = new ArrayList<>();
  private int origin;

  private Contents(IrScope scope, List<Placed<Statement>> statements) {
    origin = scope.entity().origin();
    entity(scope.entity().node());
    for (Placed<Statement> statement : statements) {
      origin = statement.origin();
      statement(statement.node());
    }
  }

  public static Contents of(IrScope scope) {
    return scope.derived(
        Contents.class, () -> new Contents(scope, scope.statements(Statement.class)));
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

  public List<Placed<Metadata>> metadata() {
    return metadata;
  }

  public List<Placed<Attachment>> attachments() {
    return attachments;
  }

  /** The types that are written outside operands and attributes. */
  public List<Placed<TypeUse>> types() {
    return types;
  }

  public List<Placed<Attribute>> attributes() {
    return attributes;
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
    operations.add(new Placed<>(origin, operation));
    if (operation.type() != null) {
      add(operation.type());
    }
    operation.operands().forEach(this::add);
  }

  private void add(Operand operand) {
    operands.add(new Placed<>(origin, operand));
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
    metadata.add(new Placed<>(origin, node));
    if (node instanceof Metadata.Tuple it) {
      it.elements().forEach(this::add);
    } else if (node instanceof Metadata.Specialized it) {
      it.fields().forEach(field -> add(field.value()));
    } else if (node instanceof Metadata.OfValue it) {
      add(it.operand());
    }
  }

  private void add(Attachment attachment) {
    attachments.add(new Placed<>(origin, attachment));
    add(attachment.node());
  }

  private void add(TypeUse type) {
    types.add(new Placed<>(origin, type));
  }

  private void addAttributes(List<Attribute> written) {
    for (Attribute attribute : written) {
      attributes.add(new Placed<>(origin, attribute));
    }
  }
}
