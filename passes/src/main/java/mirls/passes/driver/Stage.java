package mirls.passes.driver;

/** Who would find a fault. Of the first two, a statement is blamed only for its first error. */
public enum Stage {
  /** LLVM, as it reads the text. */
  PARSER,
  /** LLVM's verifier, which leaves out a function that says it would fail. */
  VERIFIER,
  /** One of mirls's own areas, whose findings all stand. */
  AREA
}
