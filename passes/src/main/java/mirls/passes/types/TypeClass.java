package mirls.passes.types;

import java.util.Locale;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;

/** A set of types that a rule asks for. */
public enum TypeClass {
  INTEGER("an integer"),
  INTEGERS("an integer or a vector of integers"),
  FLOATS("a floating-point type or a vector of them"),
  /** What may have fast-math flags. */
  FLOAT_AGGREGATE("a floating-point type, or a vector, array or struct of them"),
  POINTER("a pointer"),
  POINTERS("a pointer or a vector of pointers"),
  COMPARABLE("an integer or a pointer, or a vector of them"),
  FLAG("i1"),
  FLAGS("i1 or a vector of i1"),
  BYTES("a byte type"), VECTOR("a vector"),
  AGGREGATE("a struct or an array"),
  /** What a select or a phi can yield. */
  CHOOSABLE("a type that a value can have, other than 'token'"),
  VALUE("a type that a value can have"),
  SIZED("a type that has a size");

  private final String description;

  TypeClass(String description) {
    this.description = description;
  }

  /** By the name that data files use, such as {@code float-aggregate}. */
  public static TypeClass named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** A type that is unknown gets the benefit of the doubt. */
  public boolean holds(Type written, Types types) {
    Type type = types.normal(written);
    Type scalar = type.scalar();
    boolean holds =
        switch (this) {
          case INTEGER -> type instanceof Type.Int;
          case INTEGERS -> scalar instanceof Type.Int;
          case FLOATS -> Types.isFloat(scalar);
          case FLOAT_AGGREGATE -> isMadeOfFloats(type);
          case POINTER -> type instanceof Type.Pointer;
          case POINTERS -> scalar instanceof Type.Pointer;
          case COMPARABLE -> scalar instanceof Type.Int || scalar instanceof Type.Pointer;
          case FLAG -> type.equals(Type.Int.I1);
          case FLAGS -> scalar.equals(Type.Int.I1);
          case BYTES -> type instanceof Type.Bits; case VECTOR -> type instanceof Type.Vector;
          case AGGREGATE ->
              type instanceof Type.Array
                  || type instanceof Type.Struct
                  || type instanceof Type.Named;
          case CHOOSABLE -> type != Type.Simple.TOKEN && VALUE.holds(type, types);
          case VALUE -> !(type instanceof Type.Function) && type != Type.Simple.VOID;
          case SIZED -> !types.sizes().isUnsized(type);
        };
    return holds || !types.isKnown(scalar);
  }

  /** "expected ..., found ...". */
  public String complaint(Type found) {
    return "expected " + description + ", found " + Wording.shorten(found.toString());
  }

  private static boolean isMadeOfFloats(Type type) {
    if (type instanceof Type.Array array) {
      return isMadeOfFloats(array.element());
    }
    return type instanceof Type.Struct struct
        ? struct.fields().stream().distinct().count() == 1
            && Types.isFloat(struct.fields().get(0).scalar())
        : Types.isFloat(type.scalar());
  }
}
