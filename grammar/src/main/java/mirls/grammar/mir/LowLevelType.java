package mirls.grammar.mir;

/**
 * The type of a generic register or of a memory access: {@code s32}, {@code p1}, {@code <4 x s8>}.
 *
 * @param number the size in bits of a scalar, or the address space of a pointer
 * @param lanes 0 unless it is a vector
 */
public record LowLevelType(boolean pointer, long number, int lanes, boolean scalable) {
  public boolean isVector() {
    return lanes > 0;
  }

  public LowLevelType element() {
    return new LowLevelType(pointer, number, 0, false);
  }

  @Override
  public String toString() {
    String element = (pointer ? "p" : "s") + number;
    return isVector()
        ? "<" + (scalable ? "vscale x " : "") + lanes + " x " + element + ">"
        : element;
  }
}
