package mirls.passes.roles;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;

/** The names of the numbers that stand for calling conventions. */
public final class CallingConventions {
  public static final int C = 0;
  public static final int FAST = 8;
  public static final int ANY_REG = 13;
  public static final int SCALABLE_VECTORS = 98;

  private static final WordLists NUMBERS =
      new WordLists(CallingConventions.class, "conventions.txt");

  private CallingConventions() {}

  public static IntStream numbers() {
    return NUMBERS.names().stream().mapToInt(Integer::parseInt);
  }

  public static Optional<String> name(long number) {
    return NUMBERS.get(Long.toString(number)).stream().findFirst();
  }

  /** Of the clauses before a function's result. Empty for a keyword whose number is not known. */
  public static OptionalInt numberIn(List<Attribute> clauses) {
    for (Attribute clause : clauses) {
      if (clause.name().equals("cc") && clause.argument().matches("\\d{1,4}")) {
        return OptionalInt.of(Integer.parseInt(clause.argument()));
      } else if (Vocabulary.of("convention").contains(clause.name())) {
        return numbers()
            .filter(it -> NUMBERS.get(Integer.toString(it)).contains(clause.name()))
            .findFirst();
      }
    }
    return OptionalInt.of(C);
  }
}
