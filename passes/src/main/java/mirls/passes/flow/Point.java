package mirls.passes.flow;

/** A place in a function of either language: an instruction, or the edge of a block. */
public interface Point {
  int block();

  /** Grows down a block. */
  int position();

  static Point startOf(int block) {
    return new Border(block, -1);
  }

  /** Where a phi reads what the block supplies. */
  static Point endOf(int block) {
    return new Border(block, Integer.MAX_VALUE);
  }

  record Border(int block, int position) implements Point {}
}
