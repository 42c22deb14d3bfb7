package mirls.server.toolchain.merge;

import java.util.stream.Stream;
import java.util.Set;
import java.util.stream.Collectors;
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
    /** The statements that it changed, and those that say something it made untrue. */
    STATEMENTS,
    /** Everything but the comments. */
    FUNCTION
  }

  /** The next thing to try, when these keys came out wrong. With none, nothing is known. */
  Effort raised(Set<String> wrongKeys) {
    boolean isInYaml = !wrongKeys.isEmpty() && !wrongKeys.contains("body") && YamlNode.TABLES.keySet().stream().noneMatch(wrongKeys::contains);
    if (isInYaml && !restatedKeys.containsAll(wrongKeys)) {
      return new Effort(level, Stream.concat(restatedKeys.stream(), wrongKeys.stream()).collect(Collectors.toSet()));
    }
    return new Effort(level == Level.WORDS ? Level.STATEMENTS : Level.FUNCTION, restatedKeys);
  }

  boolean isWholeFunction() {
    return level == Level.FUNCTION;
  }
}
