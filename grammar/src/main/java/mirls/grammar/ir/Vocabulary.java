package mirls.grammar.ir;

import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.syntax.WordLists;

/** The attributes, flags and other words that one LLVM takes in each place of its IR. */
public final class Vocabulary {
  private static final WordLists PLACES = new WordLists(Vocabulary.class, "vocabulary.txt");

  /** The release that the grammars and all written word lists were checked against. */
public static final int RELEASE = Integer.parseInt(PLACES.get("version").iterator().next());

/** That release, as messages name it. */
public static final String LLVM = "LLVM " + RELEASE;

  private static final Set<String> ALL =
      PLACES.names().stream()
          .filter(place -> !place.equals("version"))
          .flatMap(place -> PLACES.get(place).stream())
          .collect(Collectors.toUnmodifiableSet());

  private Vocabulary() {}

  /** The words of a place of {@code vocabulary.txt}, such as "parameter" or an opcode. */
  public static Set<String> of(String place) {
    return PLACES.get(place);
  }

  public static boolean isKnown(String word) {
    return ALL.contains(word);
  }
}
