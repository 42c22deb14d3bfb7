package mirls.grammar.ir;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An IR type. Types have no place, and equal types are equal records. */
public sealed interface Type {

  /** The type of a vector's lanes, or else this type. */
  default Type scalar() {
    return this instanceof Vector vector ? vector.element() : this;
  }

  /** The types that are one keyword. */
  enum Simple implements Type {
    VOID(0),
    LABEL(0),
    METADATA(0),
    TOKEN(0),
    X86_AMX(0),
    HALF(16),
    BFLOAT(16),
    FLOAT(32),
    DOUBLE(64),
    X86_FP80(80),
    FP128(128),
    PPC_FP128(128);

    private final int floatBits;

    Simple(int floatBits) {
      this.floatBits = floatBits;
    }

    public boolean isFloat() {
      return floatBits > 0;
    }

    /** The width of a floating-point type; 0 for the others. */
    public int floatBits() {
      return floatBits;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  record Int(int bits) implements Type {
    public static final Int I1 = new Int(1);
    public static final Int I8 = new Int(8);
    public static final Int I32 = new Int(32);
    public static final Int I64 = new Int(64);

    @Override
    public String toString() {
      return "i" + bits;
    }
  }

  /** Raw memory, such as {@code b8}: it is laid out like an integer, but may hold a pointer. */
record Bits(int bits) implements Type { @Override public String toString() { return "b" + bits; } }

/** Typed pointers such as {@code i8*} are read as LLVM 22 reads them: as {@code ptr}.
   *
   * @param addressSpace a number, or one of the constants for a space that the data layout names
   */
  record Pointer(int addressSpace) implements Type {
    public static final Pointer PTR = new Pointer(0);
    public static final int ALLOCA_SPACE = -'A';
    public static final int GLOBALS_SPACE = -'G';
    public static final int PROGRAM_SPACE = -'P';

    @Override
    public String toString() {
      if (addressSpace < 0) {
        return "ptr addrspace(\"" + (char) -addressSpace + "\")";
      }
      return addressSpace == 0 ? "ptr" : "ptr addrspace(" + addressSpace + ")";
    }
  }

  /** The length is unsigned. */
  record Array(long length, Type element) implements Type {
    @Override
    public String toString() {
      return "[" + Long.toUnsignedString(length) + " x " + element + "]";
    }
  }

  record Vector(long length, boolean scalable, Type element) implements Type {
    @Override
    public String toString() {
      return "<" + (scalable ? "vscale x " : "") + length + " x " + element + ">";
    }
  }

  record Struct(List<Type> fields, boolean packed) implements Type {
    @Override
    public String toString() {
      String body = fields.isEmpty() ? "{}" : "{ " + join(fields) + " }";
      return packed ? "<" + body + ">" : body;
    }
  }

  /** A use of {@code %name}; {@link Symbols#resolve} gives its body. */
  record Named(String name) implements Type {
    @Override
    public String toString() {
      return name;
    }
  }

  record Function(Type result, List<Type> parameters, boolean variadic) implements Type {
    @Override
    public String toString() {
      String dots = parameters.isEmpty() ? "..." : ", ...";
      return result + " (" + join(parameters) + (variadic ? dots : "") + ")";
    }
  }

  /** {@code target("name", types, numbers)}. */
  record Extension(String name, List<Type> types, List<Long> numbers) implements Type {
    @Override
    public String toString() {
      return Stream.concat(types.stream(), numbers.stream())
          .map(parameter -> ", " + parameter)
          .collect(Collectors.joining("", "target(\"" + name + "\"", ")"));
    }
  }

  private static String join(List<Type> types) {
    return types.stream().map(Type::toString).collect(Collectors.joining(", "));
  }
}
