package mirls.passes.roles;

import org.jspecify.annotations.Nullable;

/** One value of a stack map: one to four operands, of which the first decides how many. */
public record StackMapRecord(Kind kind, int first) {
  public enum Kind {
    /** The value is in a register. */
    REGISTER(1),
    /** {@code 0, base, offset}: the value is that address. */
    DIRECT(3),
    /** {@code 1, size, base, offset}: the value is stored at that address. */
    INDIRECT(4),
    /** {@code 2, value}. */
    CONSTANT(2);

    private final int length;

    Kind(int length) {
      this.length = length;
    }

    static @Nullable Kind ofTag(long tag) {
      return tag == 0
          ? DIRECT
          : tag == 1 ? INDIRECT : tag == StackMaps.CONSTANT_TAG ? CONSTANT : null;
    }

    int length() {
      return length;
    }
  }

  public int last() {
    return first + kind.length - 1;
  }

  public boolean contains(int index) {
    return first <= index && index <= last();
  }
}
