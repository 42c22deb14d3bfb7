package mirls.passes.verify.ir.values;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Value.Aggregate.Shape;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TargetTypes;
import mirls.passes.types.Types;

/** Marks a constant that does not fit the type before it. */
public final class ConstantTypes {
  /** Earlier releases have constants of opaque types, and zeros of more of the targets' types. */
  private static final int FIRST_STRICT_RELEASE = 22;

  /**
   * Before it, a call could settle the address space of a function that is declared further down.
   */
  private static final int FIRST_WITH_FIXED_CALLEE_SPACE = 15;

  private static final int DEACTIVATION_SYMBOL = 4;

  private final IrScope scope;
  private final Types types;

  private ConstantTypes(IrScope scope) {
    this.scope = scope;
    this.types = Types.of(scope);
  }

  public static void check(IrScope scope, Placed<Operand> placed, Findings findings) {
    if (!(placed.node().value() instanceof Value.Local)) {
      new ConstantTypes(scope)
          .fault(placed)
          // No constant fits a type that the global cannot have.
          .filter(
              unused ->
                  !(scope.entity().node() instanceof Entity.Global it)
                      || StorageTypes.inGlobal(it, Types.of(scope)).isEmpty())
          .ifPresent(findings::add);
    }
  }

  private Optional<Diagnostic> fault(Placed<Operand> placed) {
    Type type = types.normal(placed.node().type());
    Value value = placed.node().value();
    if (!types.isKnown(type)) {
      return Optional.empty();
    }
    Optional<Diagnostic> local = firstLocalWithin(placed);
    if (local.isPresent()) {
      return local;
    }
    if (value instanceof Value.Aggregate aggregate) {
      return aggregate(placed.with(aggregate), type);
    }
    return misfit(value, type)
        .map(
            found ->
                error(
                    placed.span(value),
                    "expected a constant of the type " + name(type) + ", found " + found));
  }

  private static Optional<Diagnostic> firstLocalWithin(Placed<Operand> placed) {
    Value value = placed.node().value();
    List<Operand> parts =
        value instanceof Value.Aggregate it
            ? it.elements()
            : value instanceof Value.Expression it ? it.operands() : List.of();
    for (Operand part : parts) {
      if (part.value() instanceof Value.Local) {
        return Optional.of(
            error(placed.span(part), "a constant cannot be made from a local value"));
      }
    }
    return Optional.empty();
  }

  /** What the value is instead, if it does not fit. */
  private Optional<String> misfit(Value value, Type type) {
    if (value instanceof Value.Int number) {
      return number.isKeyword()
          ? unless(type.equals(Type.Int.I1), "an i1")
          : unless(type instanceof Type.Int || type instanceof Type.Bits, "an integer");
    } else if (value instanceof Value.Real real) {
      return FloatLiterals.misfit(real.text(), type, scope.yardstick().release());
    } else if (value instanceof Value.Bytes bytes) {
      return unless(
          Stream.of(Type.Int.I8, new Type.Bits(Byte.SIZE))
              .anyMatch(it -> type.equals(new Type.Array(bytes.length(), it))),
          "a string of " + Wording.count(bytes.length(), "byte"));
    } else if (value instanceof Value.Special special) {
      return unless(
          admits(type, special.kind()), "'" + special.kind().name().toLowerCase(Locale.ROOT) + "'");
    } else if (value instanceof Value.Expression expression) {
      Type result = ResultTypes.of(expression, types);
      return unless(
          result == null || result.equals(type) || expression.opcode() == Opcode.EXTRACTVALUE,
          "an expression of the type " + result);
    } else if (value instanceof Value.Global global) {
      return type instanceof Type.Pointer pointer
          ? otherSpace(global, pointer)
          : Optional.of("an address");
    } else if (value instanceof Value.BlockAddress address
        && type instanceof Type.Pointer pointer) {
      return otherSpace(
          new Value.Global(address.start(), address.end(), address.function().text()), pointer);
    }
    return unless(value instanceof Value.OfMetadata || type instanceof Type.Pointer, "an address");
  }

  private boolean admits(Type type, Value.Special.Kind kind) {
    boolean isStrict = scope.yardstick().release() >= FIRST_STRICT_RELEASE;
    return switch (kind) {
      case NULL -> type instanceof Type.Pointer;
      case NONE -> type == Type.Simple.TOKEN;
      case UNDEF, POISON ->
          type != Type.Simple.LABEL
              && !(type instanceof Type.Function)
              && !(types.body(type) instanceof Type.Named && isStrict);
      case ZEROINITIALIZER ->
          admits(type, Value.Special.Kind.UNDEF)
              && !TargetTypes.lacks(
                  type, isStrict ? TargetTypes.Trait.ZERO : TargetTypes.Trait.SIZED);
    };
  }

  /** Functions without an {@code addrspace} are where the data layout puts them. */
  private Optional<String> otherSpace(Value.Global global, Type.Pointer used) {
    Entity entity = scope.symbols().find(global.name());
    Type actual = null;
    if (entity instanceof Entity.Global it
        && it.kind().compareTo(Entity.Global.Kind.CONSTANT) <= 0) {
      actual = types.normal(ResultTypes.pointerIn(it.prefixes()));
    } else if (entity instanceof Entity.Global it
        && it.value() != null
        && it.value().type() instanceof Type.Pointer target) {
      actual = types.normal(target);
    } else if (entity instanceof Entity.Declaration it) {
      actual = types.normal(ResultTypes.pointerIn(it.signature().suffixes()));
      boolean implied = actual.equals(Type.Pointer.PTR) || used.equals(Type.Pointer.PTR);
      actual =
          implied
                  && (scope.yardstick().release() < FIRST_WITH_FIXED_CALLEE_SPACE
                      || types.mayBeProgramSpace(
                          used.addressSpace() + ((Type.Pointer) actual).addressSpace()))
              ? null
              : actual;
    }
    return unless(actual == null || actual.equals(used), global.name() + ", which is a " + actual);
  }

  private Optional<Diagnostic> aggregate(Placed<Value.Aggregate> placed, Type type) {
    Shape shape = placed.node().shape();
    List<Operand> elements = placed.node().elements();
    Type body = types.body(type);
    if (shape == Shape.PTRAUTH) {
      return signedPointer(placed, type);
    }
    if (!hasShape(body, shape)) {
      String found = shape.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      return Optional.of(
          error(
              placed.span(),
              "expected a constant of the type "
                  + name(type)
                  + ", found "
                  + (shape == Shape.ARRAY ? "an " : "a ")
                  + found));
    }
    long length =
        shape == Shape.SPLAT
            ? 1
            : body instanceof Type.Vector it
                ? it.length()
                : body instanceof Type.Array it ? it.length() : Types.parts(body).size();
    if (length != elements.size()) {
      return Optional.of(
          error(
              placed.span(),
              "expected "
                  + Wording.count(length, "element")
                  + " for "
                  + name(type)
                  + ", found "
                  + elements.size()));
    }
    List<Type> parts = Types.parts(body);
    return firstOfOtherType(placed, index -> parts.get(body instanceof Type.Struct ? index : 0));
  }

  private Optional<Diagnostic> signedPointer(Placed<Value.Aggregate> placed, Type type) {
    List<Operand> elements = placed.node().elements();
    if (!(type instanceof Type.Pointer)) {
      return Optional.of(
          error(
              placed.span(),
              "expected a constant of the type " + name(type) + ", found a signed pointer"));
    } else if (elements.size() > DEACTIVATION_SYMBOL
        && !isGlobalOrNull(elements.get(DEACTIVATION_SYMBOL).value())) {
      return Optional.of(
          error(
              placed.span(elements.get(DEACTIVATION_SYMBOL)),
              "expected a global or 'null' as the deactivation symbol"));
    }
    for (Operand number : elements.subList(1, Math.min(elements.size(), 3))) {
      if (Constants.isUndefined(number.value())
          || (number.value() instanceof Value.Expression it
              && IrOperand.SOURCE.of(it).value() instanceof Value.Global)) {
        return Optional.of(
            error(placed.span(number), "expected a number as the key or discriminator"));
      }
    }
    return firstOfOtherType(
        placed,
        index ->
            switch (index) {
              case 0 -> type;
              case 1 -> Type.Int.I32;
              case 2 -> Type.Int.I64;
              default ->
                  elements.get(index).type() instanceof Type.Pointer it ? it : Type.Pointer.PTR;
            });
  }

  private Optional<Diagnostic> firstOfOtherType(
      Placed<Value.Aggregate> placed, IntFunction<Type> expected) {
    List<Operand> elements = placed.node().elements();
    for (int index = 0; index < elements.size(); index++) {
      Type found = elements.get(index).type();
      if (!types.same(found, expected.apply(index)) && types.isKnown(found)) {
        return Optional.of(
            error(
                placed.span(elements.get(index)),
                "expected "
                    + name(expected.apply(index))
                    + " as element "
                    + index
                    + ", found "
                    + name(found)));
      }
    }
    return Optional.empty();
  }

  private static boolean isGlobalOrNull(Value value) {
    return Constants.withoutCasts(value) instanceof Value.Global
        || Constants.is(value, Value.Special.Kind.NULL)
        || Constants.is(value, Value.Special.Kind.ZEROINITIALIZER);
  }

  private static boolean hasShape(Type body, Shape shape) {
    return switch (shape) {
      case ARRAY -> body instanceof Type.Array;
      case VECTOR -> body instanceof Type.Vector vector && !vector.scalable();
      case SPLAT -> body instanceof Type.Vector;
      default ->
          body instanceof Type.Struct struct && struct.packed() == (shape == Shape.PACKED_STRUCT);
    };
  }

  private static Optional<String> unless(boolean fits, String found) {
    return fits ? Optional.empty() : Optional.of(found);
  }

  private static String name(Type type) {
    return Wording.shorten(type.toString());
  }

  private static Diagnostic error(Span span, String message) {
    return Diagnostic.error(span, Code.IR_CONSTANT, message);
  }
}
