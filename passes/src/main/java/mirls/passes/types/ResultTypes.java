package mirls.passes.types;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import org.jspecify.annotations.Nullable;

/** Works out the type of what an operation yields. */
public final class ResultTypes {
  private ResultTypes() {}

  /** In normal form, {@code void} if it yields nothing, and null if it is too faulty to tell. */
  public static @Nullable Type of(Operation operation, Types types) {
    Type written = operation.type() == null ? null : types.normal(operation.type().type());
    List<Operand> operands = operation.operands();
    Type first = operands.isEmpty() ? Type.Simple.VOID : types.normal(operands.get(0).type());
    Type last = operands.isEmpty() ? first : types.normal(operands.get(operands.size() - 1).type());
    return switch (operation.opcode()) {
      case RET, BR, SWITCH, INDIRECTBR, RESUME, CATCHRET, CLEANUPRET, UNREACHABLE, STORE, FENCE ->
          Type.Simple.VOID;
      case CATCHSWITCH, CATCHPAD, CLEANUPPAD -> Type.Simple.TOKEN;
      case CALL, INVOKE, CALLBR -> written instanceof Type.Function it ? it.result() : written;
      case ICMP, FCMP -> Types.shapedLike(first, Type.Int.I1);
      case ALLOCA -> types.normal(pointerIn(operation.modifiers()));
      case GETELEMENTPTR -> address(operation, first, types);
      case CMPXCHG -> new Type.Struct(List.of(last, Type.Int.I1), false);
      case ATOMICRMW, SELECT -> last;
      case EXTRACTELEMENT -> first instanceof Type.Vector it ? it.element() : null;
      case SHUFFLEVECTOR ->
          first instanceof Type.Vector && last instanceof Type.Vector
              ? Types.shapedLike(last, first.scalar())
              : null;
      case EXTRACTVALUE -> member(operation, first, types);
      default -> written != null ? written : first;
    };
  }

  /** The pointer type that an {@code addrspace} among attributes gives. */
  public static Type.Pointer pointerIn(List<Attribute> attributes) {
    return Attribute.find(attributes, "addrspace")
        .map(space -> new Type.Pointer(Integer.parseInt(space.argument())))
        .orElse(Type.Pointer.PTR);
  }

  /** The function type that a call uses, which its arguments give unless it is written. */
  public static Type.Function calledAs(Instruction instruction, Types types) {
    Type written = types.normal(Objects.requireNonNull(instruction.type()).type());
    if (written instanceof Type.Function function) {
      return function;
    }
    List<Operand> arguments = Objects.requireNonNull(instruction.call()).arguments();
    return new Type.Function(
        written, arguments.stream().map(it -> types.normal(it.type())).toList(), false);
  }

  private static @Nullable Type address(Operation gep, Type base, Types types) {
    if (!(base.scalar() instanceof Type.Pointer)) {
      return null;
    }
    for (Operand operand : gep.operands()) {
      if (types.body(operand.type()) instanceof Type.Vector lanes) {
        return Types.shapedLike(lanes, base.scalar());
      }
    }
    return base;
  }

  private static @Nullable Type member(Operation operation, Type aggregate, Types types) {
    if (!(operation instanceof Instruction it && it.detail() instanceof Instruction.Indices path)) {
      return null;
    }
    Optional<Type> reached = Optional.of(aggregate);
    for (Value.Int index : path.indices()) {
      reached = reached.flatMap(type -> types.member(type, index.value().longValue()));
    }
    return reached.map(types::normal).orElse(null);
  }
}
