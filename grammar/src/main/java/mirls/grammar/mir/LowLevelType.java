package mirls.grammar.mir;

import org.jspecify.annotations.Nullable;

/**
 * The type of a generic register or of a memory access: {@code s32}, {@code f32}, {@code p1}, {@code <4 x s8>}.
 *
 * @param prefix the letters before the number
 * @param number the size in bits of a scalar, or the address space of a pointer
 * @param lanes 0 unless it is a vector
 */
public record LowLevelType(String prefix, long number, int lanes, boolean scalable) {
  public boolean pointer() { return prefix.equals("p"); }

  public boolean isVector() { return lanes > 0; }

  public LowLevelType element() { return new LowLevelType(prefix, number, 0, false); }

  /** Whether LLVM may take the two for one type: {@code s32} stands for both {@code i32} and {@code f32}, and most backends tell none of them apart. */
  public boolean isLike(@Nullable LowLevelType other) {
    return other != null && pointer() == other.pointer() && number == other.number && lanes == other.lanes && scalable == other.scalable;
  }

  @Override
  public String toString() {
    String element = prefix + number;
    return isVector() ? "<" + (scalable ? "vscale x " : "") + lanes + " x " + element + ">" : element;
  }
}
