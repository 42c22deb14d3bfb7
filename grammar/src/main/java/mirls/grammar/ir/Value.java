package mirls.grammar.ir;

import java.math.BigInteger;
import java.util.List;
import mirls.grammar.text.Node;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** A value as written, without its type. */
public sealed interface Value extends Node {
  /** An argument or the result of an instruction; after {@code label}, a block. */
  record Local(int start, int end, String name) implements Value {}

  record Global(int start, int end, String name) implements Value {}

  /** An integer as written, not yet cut to its type; {@code true} is 1 and {@code false} is 0. */
  record Int(int start, int end, BigInteger value, boolean isKeyword) implements Value {
    /** The value in a type of this many bits, read as signed. */
    public BigInteger signed(int bits) {
      if (value.bitLength() < bits) {
        return value;
      }
      BigInteger unsigned = unsigned(bits);
      return unsigned.testBit(bits - 1)
          ? unsigned.subtract(BigInteger.ONE.shiftLeft(bits))
          : unsigned;
    }

    public BigInteger unsigned(int bits) {
      return value.and(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
    }
  }

  record Real(int start, int end, String text) implements Value {
    /** Whether it is like {@code f0x3C00}, {@code 0x1.8p3}, {@code +inf} or {@code -nan(0x2)}. */
    public static boolean isLaterSpelling(String literal) {
      return literal.startsWith("f")
          || literal.contains("n")
          || literal.contains("p")
          || literal.contains("P");
    }
  }

  /** {@code c"..."}; the length counts bytes. */
  record Bytes(int start, int end, int length, boolean isZero) implements Value {}

  record Special(int start, int end, Kind kind) implements Value {
    public enum Kind {
      NULL,
      NONE,
      UNDEF,
      POISON,
      ZEROINITIALIZER
    }
  }

  /** A constant made of other constants. */
  record Aggregate(int start, int end, Shape shape, List<Operand> elements) implements Value {
    public enum Shape {
      ARRAY,
      VECTOR,
      STRUCT,
      PACKED_STRUCT,
      SPLAT,
      PTRAUTH
    }
  }

  /** A constant expression, such as {@code getelementptr (i8, ptr @g, i64 4)}. */
  record Expression(
      int start,
      int end,
      Opcode opcode,
      List<Attribute> modifiers,
      @Nullable TypeUse type,
      List<Operand> operands)
      implements Value, Operation {}

  record InlineAsm(int start, int end, List<Word> flags, String text, Word constraints)
      implements Value {}

  record BlockAddress(int start, int end, Word function, Word block) implements Value {}

  /** {@code dso_local_equivalent @f} or {@code no_cfi @f}. */
  record Wrapped(int start, int end, String wrapper, Global global) implements Value {}

  /** What follows the type {@code metadata} in a call. */
  record OfMetadata(int start, int end, Metadata metadata) implements Value {}
}
