package mirls.server.toolchain.merge;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How much of a function is taken from LLVM's print. It grows until LLVM confirms the result.
 *
 * @param restatedKeys the top-level keys of its YAML that are taken whole
 */
record Effort(Level level, Set<String> restatedKeys) {
  static final Effort LEAST = new Effort(Level.WORDS, Set.of());

  enum Level {
    /** The words that the pass changed. */
    WORDS,
    /** The statements that it changed. */
    STATEMENTS,
    /** Everything but the comments. */
    FUNCTION,
    /**
     * As that, though LLVM rejects it. The function is left as it was while the rest is checked.
     */
    UNCHECKED
  }

  /** The next thing to try, when these keys came out wrong. With none, nothing is known. */
  Effort raised(Set<String> wrongKeys, Level highest) {
    boolean isInYaml =
        !wrongKeys.isEmpty()
            && !wrongKeys.contains("body")
            && YamlNode.TABLES.keySet().stream().noneMatch(wrongKeys::contains);
    if (isInYaml && !restatedKeys.containsAll(wrongKeys)) {
      return new Effort(
          level,
          Stream.concat(restatedKeys.stream(), wrongKeys.stream()).collect(Collectors.toSet()));
    }
    Level next =
        switch (level) {
          case WORDS -> Level.STATEMENTS;
          case STATEMENTS -> Level.FUNCTION;
          case FUNCTION, UNCHECKED -> highest;
        };
    return new Effort(next, restatedKeys);
  }

  boolean isWholeFunction() {
    return level.compareTo(Level.FUNCTION) >= 0;
  }
}
