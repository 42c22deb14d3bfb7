package mirls.passes.stackmap;

import java.util.function.LongToIntFunction;

/**
 * Where a runtime finds one value.
 *
 * @param holder a DWARF register, as {@code R#7}; or a register or slot by its name in MIR
 * @param number the offset or the constant
 * @param size in bytes; {@link #UNKNOWN_SIZE} for a register whose class is not known
 */
public record Location(Kind kind, String holder, long number, long size) {
  static final long UNKNOWN_SIZE = -1;

  enum Kind {
    REGISTER,
    DIRECT,
    INDIRECT,
    CONSTANT,
    /** A constant that does not fit 32 signed bits stands in the module's pool. */
    POOLED
  }

  static Location constant(long value) {
    return new Location(value == (int) value ? Kind.CONSTANT : Kind.POOLED, "", value, Long.BYTES);
  }

  /** As {@code llvm-readobj --stackmap} has it, given the index of each pooled constant. */
  String spelling(LongToIntFunction pool) {
    String place =
        switch (kind) {
          case REGISTER -> "Register " + holder;
          case DIRECT -> "Direct " + holder + " + " + (int) number;
          case INDIRECT -> "Indirect [" + holder + " + " + (int) number + "]";
          case CONSTANT -> "Constant " + Integer.toUnsignedString((int) number);
          case POOLED ->
              "ConstantIndex #"
                  + pool.applyAsInt(number)
                  + " ("
                  + Long.toUnsignedString(number)
                  + ")";
        };
    return place + ", size: " + (size == UNKNOWN_SIZE ? "?" : Long.toString(size));
  }
}
