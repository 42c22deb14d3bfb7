package mirls.grammar.text;

/** The releases of LLVM from one major version to another. */
record Releases(int first, int last) {
  static final Releases ALL = new Releases(0, Integer.MAX_VALUE);

  boolean has(int major) {
    return first <= major && major <= last;
  }

  /** Those that are also within a range. */
  Releases within(int from, int to) {
    return from <= first && last <= to
        ? this
        : new Releases(Math.max(first, from), Math.min(last, to));
  }
}
