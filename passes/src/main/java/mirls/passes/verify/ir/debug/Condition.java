package mirls.passes.verify.ir.debug;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Metadata;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Wording;

/** A fact about the fields of a debug node, as {@code debug-conditions.txt} writes it. */
record Condition(boolean isNegated, String field, List<String> values) {
  static final WordLists TABLE = new WordLists(Condition.class, "debug-conditions.txt");
  static final Condition DEFINITION = read("definition");

  private static final Set<String> NOTHING = Set.of("null", "false", "\"\"");
  private static final int DEFINITION_BIT = 3;

  static Condition read(String written) {
    boolean isNegated = written.startsWith("-");
    List<String> parts = List.of(written.substring(isNegated ? 1 : 0).split("[=|]", -1));
    return new Condition(isNegated, parts.get(0), parts.subList(1, parts.size()));
  }

  /** Empty if a number stands for the names that it asks about. */
  Optional<Boolean> holds(Metadata.Specialized node) {
    Optional<Boolean> plain =
        field.equals("definition")
            ? Optional.of(isDefinition(node))
            : values.isEmpty() ? Optional.of(isGiven(node)) : hasValue(node);
    return isNegated ? plain.map(it -> !it) : plain;
  }

  /** Without its negation. */
  String describe() {
    return values.isEmpty() ? "'" + field + "'" : Wording.oneOf(values);
  }

  private boolean isGiven(Metadata.Specialized node) {
    String literal = DebugNodes.literal(node, field);
    return node.field(field).isPresent()
        && !NOTHING.contains(literal)
        && (!literal.equals("0") || TABLE.get("with-zero").contains(field));
  }

  private Optional<Boolean> hasValue(Metadata.Specialized node) {
    String literal = DebugNodes.literal(node, field);
    if (literal.isEmpty() || values.contains(literal)) {
      return Optional.of(!literal.isEmpty());
    }
    if (literal.indexOf('|') < 0) {
      return isName(literal) ? Optional.of(false) : Optional.empty();
    }
    List<String> words = Stream.of(literal.split("\\|", -1)).map(String::strip).toList();
    if (!Collections.disjoint(words, values)) {
      return Optional.of(true);
    }
    return words.stream().allMatch(Condition::isName) ? Optional.of(false) : Optional.empty();
  }

  private static boolean isName(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
  }

  /** A subprogram's flags win over its older field. */
  private static boolean isDefinition(Metadata.Specialized node) {
    String flags = DebugNodes.literal(node, "spFlags");
    return flags.isEmpty()
        ? !DebugNodes.literal(node, "isDefinition").equals("false")
        : flags.contains("DISPFlagDefinition")
            || Stream.of(flags.split("\\|", -1))
                .flatMap(it -> FieldValues.number(it.strip()).stream())
                .anyMatch(it -> it.testBit(DEFINITION_BIT));
  }
}
