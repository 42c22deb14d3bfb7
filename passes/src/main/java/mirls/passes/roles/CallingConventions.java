package mirls.passes.roles;

import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.syntax.WordLists;

/** The names of the numbers that stand for calling conventions. */
public final class CallingConventions {
  public static final int C = 0;
  public static final int FAST = 8;
  public static final int ANY_REG = 13;

  private static final WordLists NUMBERS =
      new WordLists(CallingConventions.class, "conventions.txt");

  private CallingConventions() {}

  public static IntStream numbers() {
    return NUMBERS.names().stream().mapToInt(Integer::parseInt);
  }

  public static Optional<String> name(long number) {
    return NUMBERS.get(Long.toString(number)).stream().findFirst();
  }
}
