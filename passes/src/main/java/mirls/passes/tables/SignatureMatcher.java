package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mirls.grammar.ir.Type;
import org.jspecify.annotations.Nullable;

/** Compares a function type with a signature: first binds the overloaded types, then checks all. */
final class SignatureMatcher {
  private final Intrinsic intrinsic;
  private final SortedMap<Integer, Type> bound = new TreeMap<>();

  SignatureMatcher(Intrinsic intrinsic) {
    this.intrinsic = intrinsic;
  }

  Intrinsic.Match match(Type.Function type) {
    int count = intrinsic.parameters().size();
    if (type.parameters().size() != count || type.variadic() != intrinsic.variadic()) {
      return new Intrinsic.WrongArity(count, intrinsic.variadic());
    }
    List<TypePattern> patterns = new ArrayList<>(intrinsic.parameters());
    List<Type> types = new ArrayList<>(type.parameters());
    patterns.add(0, intrinsic.result());
    types.add(0, type.result());
    for (int i = 0; i <= count; i++) {
      bind(patterns.get(i), types.get(i));
    }
    // An overloaded type of the wrong family is the cause; what derives from it only follows.
    for (boolean choices : new boolean[] {true, false}) {
      for (int i = 0; i <= count; i++) {
        TypePattern pattern = patterns.get(i);
        if (pattern instanceof TypePattern.Overload == choices && !fits(pattern, types.get(i))) {
          return new Intrinsic.WrongType(i - 1, describe(pattern), types.get(i));
        }
      }
    }
    List<Type> overloads = List.copyOf(bound.values());
    return new Intrinsic.Fits(overloads, Mangling.name(intrinsic.name(), overloads));
  }

  private void bind(TypePattern pattern, Type type) {
    if (pattern instanceof TypePattern.Overload overload) {
      bound.putIfAbsent(overload.slot(), type);
    } else if (pattern instanceof TypePattern.Pointers pointers) {
      bound.putIfAbsent(pointers.slot(), type);
    } else if (pattern instanceof TypePattern.Lanes lanes) {
      bind(lanes.element(), type.scalar());
    } else if (pattern instanceof TypePattern.Fields it && type instanceof Type.Struct struct) {
      for (int i = 0; i < Math.min(it.fields().size(), struct.fields().size()); i++) {
        bind(it.fields().get(i), struct.fields().get(i));
      }
    }
  }

  private boolean fits(TypePattern pattern, Type type) {
    if (pattern instanceof TypePattern.Overload overload) {
      return type.equals(bound.get(overload.slot())) && belongs(type, overload.family());
    }
    if (pattern instanceof TypePattern.Pointers pointers) {
      return type instanceof Type.Vector vector
          && vector.element() instanceof Type.Pointer
          && type.equals(inLanesOf(bound.get(pointers.lanesOf()), vector.element()));
    }
    if (pattern instanceof TypePattern.Lanes lanes) {
      return type.equals(inLanesOf(bound.get(lanes.slot()), type.scalar()))
          && fits(lanes.element(), type.scalar());
    }
    if (pattern instanceof TypePattern.Fields it) {
      return type instanceof Type.Struct struct
          && !struct.packed()
          && struct.fields().size() == it.fields().size()
          && IntStream.range(0, it.fields().size())
              .allMatch(i -> fits(it.fields().get(i), struct.fields().get(i)));
    }
    return type.equals(required(pattern));
  }

  private static boolean belongs(Type type, TypePattern.Family family) {
    return switch (family) {
      case ANY -> true;
      case ANY_INT -> type.scalar() instanceof Type.Int;
      case ANY_FLOAT -> type.scalar() instanceof Type.Simple simple && simple.isFloat();
      case ANY_VECTOR -> type instanceof Type.Vector;
      case ANY_POINTER -> type instanceof Type.Pointer;
    };
  }

  private String describe(TypePattern pattern) {
    if (pattern instanceof TypePattern.Overload overload) {
      return overload.family().words();
    }
    return Objects.requireNonNullElse(required(pattern), pattern).toString();
  }

  /** The one type that fits, if the overloaded types settle it. */
  private @Nullable Type required(TypePattern pattern) {
    if (pattern instanceof TypePattern.Fixed fixed) {
      return fixed.type();
    }
    if (pattern instanceof TypePattern.Derived derived) {
      Type from = bound.get(derived.slot());
      return from == null ? null : derive(from, derived.derivation());
    }
    if (pattern instanceof TypePattern.Lanes lanes) {
      Type element = required(lanes.element());
      return element == null ? null : inLanesOf(bound.get(lanes.slot()), element);
    }
    if (pattern instanceof TypePattern.Fraction it
        && bound.get(it.slot()) instanceof Type.Vector whole
        && whole.length() % it.divisor() == 0) {
      return new Type.Vector(whole.length() / it.divisor(), whole.scalable(), whole.element());
    }
    return null;
  }

  private static @Nullable Type derive(Type from, TypePattern.Derivation derivation) {
    int bits = bits(from.scalar());
    return switch (derivation) {
      case SAME -> from;
      case EXTENDED -> inLanesOf(from, new Type.Int(2 * bits));
      case TRUNCATED -> inLanesOf(from, narrower(from.scalar()));
      case ELEMENT -> from instanceof Type.Vector vector ? vector.element() : null;
      case HALVED -> split(from);
      case QUARTERED -> split(split(from));
      case AS_INT -> from instanceof Type.Vector ? inLanesOf(from, new Type.Int(bits)) : null;
    };
  }

  private static @Nullable Type split(@Nullable Type type) {
    return type instanceof Type.Vector vector
        ? new Type.Vector(2 * vector.length(), vector.scalable(), narrower(vector.element()))
        : null;
  }

  private static Type narrower(Type scalar) {
    if (scalar instanceof Type.Simple simple) {
      return simple == Type.Simple.DOUBLE ? Type.Simple.FLOAT : Type.Simple.HALF;
    }
    return new Type.Int(bits(scalar) / 2);
  }

  private static int bits(Type scalar) {
    if (scalar instanceof Type.Int integer) {
      return integer.bits();
    }
    return scalar instanceof Type.Simple simple ? simple.floatBits() : 0;
  }

  private static Type inLanesOf(@Nullable Type model, Type element) {
    return model instanceof Type.Vector vector
        ? new Type.Vector(vector.length(), vector.scalable(), element)
        : element;
  }
}
