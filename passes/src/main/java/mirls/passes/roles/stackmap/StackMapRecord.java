package mirls.passes.roles.stackmap;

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

    /** Such as "1 (spill)". */
    static String describeTag(long tag) {
      return tag + (tag == 0 ? " (address)" : tag == 1 ? " (spill)" : " (constant)");
    }

    int length() {
      return length;
    }
  }

  public int last() {
    return first + kind.length - 1;
  }

  /** As an assembler would write it: {@code $rbx}, {@code 42}, {@code [$rsp + 8]}. */
  public String brief(StackMap map) {
    return switch (kind) {
      case REGISTER -> map.nameOf(first);
      case CONSTANT -> isUndefined(map) ? "undef" : map.nameOf(last());
      case DIRECT -> "&[" + address(map) + "]";
      case INDIRECT -> "[" + address(map) + "]";
    };
  }

  /** Such as "the spill [$rsp + 8]", for where the kind is what matters. */
  public String inWords(StackMap map) {
    return switch (kind) {
      case REGISTER -> brief(map);
      case CONSTANT -> "the constant " + map.nameOf(last());
      case DIRECT -> "the address " + address(map);
      case INDIRECT -> "the spill " + brief(map);
    };
  }

  boolean isUndefined(StackMap map) {
    return kind == Kind.CONSTANT && number(map) == StackMaps.UNDEFINED_VALUE;
  }

  /** The constant, or the offset of an address. */
  public long number(StackMap map) {
    return map.immediateAt(last()).orElseThrow();
  }

  /** The index of the register or slot that holds the value or that an address counts from. */
  public int holder() {
    return kind == Kind.REGISTER ? first : last() - 1;
  }

  /** In bytes, of a spill. */
  public long size(StackMap map) {
    return map.immediateAt(first + 1).orElseThrow();
  }

  String address(StackMap map) {
    String offset = Long.toString(number(map));
    String sum = offset.startsWith("-") ? " - " + offset.substring(1) : " + " + offset;
    return map.nameOf(holder()) + (number(map) == 0 ? "" : sum);
  }

  public boolean contains(int index) {
    return first <= index && index <= last();
  }
}
