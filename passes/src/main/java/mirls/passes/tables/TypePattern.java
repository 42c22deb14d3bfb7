package mirls.passes.tables;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.ir.Type;

/**
 * A type in an intrinsic's signature. Overloaded types are numbered, and shown as T0, T1 and so on.
 */
public sealed interface TypePattern {
  record Fixed(Type type) implements TypePattern {
    @Override
    public String toString() {
      return type.toString();
    }
  }

  /** The result of an intrinsic whose signature the tables lack. */
  record Unknown() implements TypePattern {
    @Override
    public String toString() {
      return "?";
    }
  }

  /** Where an overloaded type is chosen. */
  record Overload(int slot, Family family) implements TypePattern {
    @Override
    public String toString() {
      return "T" + slot + ": " + family.words;
    }
  }

  /** An overloaded vector of pointers, with as many lanes as another overloaded type. */
  record Pointers(int slot, int lanesOf) implements TypePattern {
    @Override
    public String toString() {
      return "T" + slot + ": pointers in the lanes of T" + lanesOf;
    }
  }

  record Derived(int slot, Derivation derivation) implements TypePattern {
    @Override
    public String toString() {
      return derivation.before + "T" + slot + derivation.after;
    }
  }

  /** A vector as long as an overloaded type, or a scalar if that is one. */
  record Lanes(int slot, TypePattern element) implements TypePattern {
    @Override
    public String toString() {
      return element + " in the lanes of T" + slot;
    }
  }

  /** An overloaded vector with its length divided. */
  record Fraction(int slot, int divisor) implements TypePattern {
    @Override
    public String toString() {
      return "1/" + divisor + " of T" + slot;
    }
  }

  record Fields(List<TypePattern> fields) implements TypePattern {
    @Override
    public String toString() {
      return fields.stream().map(Object::toString).collect(Collectors.joining(", ", "{ ", " }"));
    }
  }

  enum Family {
    ANY("any type"),
    ANY_INT("any integer"),
    ANY_FLOAT("any float"),
    ANY_VECTOR("any vector"),
    ANY_POINTER("any pointer");

    private final String words;

    Family(String words) {
      this.words = words;
    }

    String words() {
      return words;
    }
  }

  enum Derivation {
    SAME("", ""),
    EXTENDED("", " twice as wide"),
    TRUNCATED("", " half as wide"),
    ELEMENT("element of ", ""),
    HALVED("", " with lanes split in two"),
    QUARTERED("", " with lanes split in four"),
    AS_INT("", " as integers");

    private final String before;
    private final String after;

    Derivation(String before, String after) {
      this.before = before;
      this.after = after;
    }
  }

  /** From the table's prefix notation, such as {@code vector,4,int,32}. */
  static TypePattern read(String field) {
    return read(Table.items(field).iterator());
  }

  private static TypePattern read(Iterator<String> words) {
    String word = words.next();
    String constant = word.toUpperCase(Locale.ROOT);
    return switch (word) {
      case "int" -> new Fixed(new Type.Int(number(words)));
      case "ptr" -> new Fixed(new Type.Pointer(number(words)));
      case "target" -> new Fixed(new Type.Extension(words.next(), List.of(), List.of()));
      case "vector", "scalable" ->
          new Fixed(
              new Type.Vector(number(words), word.equals("scalable"), ((Fixed) read(words)).type));
      case "struct" ->
          new Fields(IntStream.range(0, number(words)).mapToObj(i -> read(words)).toList());
      case "any", "any_int", "any_float", "any_vector", "any_pointer" ->
          new Overload(number(words), Family.valueOf(constant));
      case "same", "extended", "truncated", "element", "halved", "quartered", "as_int" ->
          new Derived(number(words), Derivation.valueOf(constant));
      case "lanes" -> new Lanes(number(words), read(words));
      case "fraction" -> new Fraction(number(words), number(words));
      case "pointers" -> new Pointers(number(words), number(words));
      default -> new Fixed(Type.Simple.valueOf(constant));
    };
  }

  private static int number(Iterator<String> words) {
    return Integer.parseInt(words.next());
  }
}
