package mirls.passes.roles.gep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Wording;
import mirls.passes.roles.gep.Gep.Fault;
import mirls.passes.roles.gep.Gep.Kind;
import mirls.passes.roles.gep.Gep.Problem;
import mirls.passes.roles.gep.Gep.Step;
import mirls.passes.types.Constants;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Follows the indices of a GEP through its source type. */
final class GepReader {
  private final Operation gep;
  private final Types types;
  private final List<Step> steps = new ArrayList<>();
  private Type reached;
  private Type lanes;

  GepReader(Operation gep, Types types) {
    this.gep = gep;
    this.types = types;
    this.reached = Objects.requireNonNull(gep.type()).type();
    this.lanes = types.normal(gep.operands().get(0).type());
  }

  Gep read() {
    Fault fault = start();
    for (int index = 1; fault == null && index < gep.operands().size(); index++) {
      if (!types.isKnown(reached)) {
        break;
      }
      fault = checkIndexType(index);
      fault = fault != null ? fault : step(index);
    }
    return new Gep(gep, steps, fault);
  }

  private @Nullable Fault start() {
    if (!(lanes.scalar() instanceof Type.Pointer) && types.isKnown(lanes)) {
      return new Fault(
          Problem.BASE, 0, "expected a pointer or a vector of pointers as base, found " + lanes);
    }
    if (gep.operands().size() > 1 && types.sizes().isUnsized(reached)) {
      return new Fault(
          Problem.UNSIZED, -1, "expected a type with a size to step over, found " + name(reached));
    }
    return null;
  }

  private @Nullable Fault checkIndexType(int index) {
    Type type = types.normal(gep.operands().get(index).type());
    if (!(type.scalar() instanceof Type.Int) && types.isKnown(type)) {
      return new Fault(Problem.INDEX_TYPE, index, "expected an integer index, found " + name(type));
    }
    if (type instanceof Type.Vector
        && lanes instanceof Type.Vector
        && !Types.haveSameLanes(type, lanes)) {
      String expected = Types.shapedLike(lanes, type.scalar()).toString();
      return new Fault(
          Problem.LANES,
          index,
          "expected " + expected + ", with as many lanes as the vector before it, found " + type);
    }
    lanes = type instanceof Type.Vector ? type : lanes;
    return null;
  }

  private @Nullable Fault step(int index) {
    Type body = types.body(reached);
    if (index == 1) {
      return stride(index, Kind.STRIDE, reached);
    } else if (body instanceof Type.Array array) {
      return stride(index, Kind.ELEMENT, array.element());
    } else if (body instanceof Type.Vector vector) {
      return stride(index, Kind.ELEMENT, vector.element());
    } else if (body instanceof Type.Struct struct) {
      return field(index, struct);
    }
    return new Fault(
        Problem.SCALAR,
        index,
        "one index too many: the ones before it reach " + name(reached) + ", which has no parts");
  }

  private @Nullable Fault stride(int index, Kind kind, Type element) {
    Optional<Sizes.Size> size = types.sizes().of(element);
    OptionalLong bytes = size.stream().mapToLong(Sizes.Size::bytes).findFirst();
    if (kind == Kind.ELEMENT && types.body(reached) instanceof Type.Vector) {
      // The lanes of a vector have no padding between them.
      bytes = OptionalLong.of((types.sizes().bits(types.normal(element)) + 7) / 8);
    }
    boolean scalable = size.filter(Sizes.Size::scalable).isPresent();
    steps.add(new Step(index, kind, reached, element, bytes, scalable, constant(index)));
    reached = element;
    return null;
  }

  private @Nullable Fault field(int index, Type.Struct struct) {
    String wrong = whyNoField(index, struct.fields().size());
    if (!wrong.isEmpty()) {
      String range =
          struct.fields().isEmpty() ? "it has none" : "0 to " + (struct.fields().size() - 1);
      return new Fault(
          Problem.STRUCT_INDEX,
          index,
          "expected a constant i32 that selects a field of "
              + name(reached)
              + " ("
              + range
              + "), found "
              + wrong);
    }
    if (constant(index).isEmpty()) {
      // LLVM folds a constant expression first; what it comes to is unknown here.
      reached = new Type.Named("");
      return null;
    }
    int number = constant(index).orElseThrow().intValue();
    Optional<Sizes.Size> size = types.sizes().of(reached);
    OptionalLong offset = size.stream().mapToLong(it -> it.offsets().get(number)).findFirst();
    boolean scalable = size.filter(Sizes.Size::scalable).isPresent();
    Type field = struct.fields().get(number);
    steps.add(new Step(index, Kind.FIELD, reached, field, offset, scalable, constant(index)));
    reached = field;
    return null;
  }

  private String whyNoField(int index, int fields) {
    Operand operand = gep.operands().get(index);
    Type type = types.normal(operand.type());
    if (operand.value() instanceof Value.Local variable) {
      return "the variable " + variable.name();
    } else if (!type.scalar().equals(Type.Int.I32)
        || (type instanceof Type.Vector it && it.scalable())) {
      return "the type " + type;
    } else if (operand.value() instanceof Value.Expression) {
      return "";
    }
    BigInteger number = constant(index).orElse(null);
    if (number == null) {
      return operand.value() instanceof Value.Aggregate ? "lanes that differ" : "no number";
    }
    return number.signum() < 0 || number.intValue() >= fields ? number.toString() : "";
  }

  private Optional<BigInteger> constant(int index) {
    Operand written = gep.operands().get(index);
    return Constants.uniform(
        new Operand(written.start(), types.normal(written.type()), List.of(), written.value()));
  }

  private static String name(Type type) {
    return Wording.shorten(type.toString());
  }
}
