package mirls.passes.types;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;

/** What {@code target-types.txt} says of types such as {@code target("spirv.Image")}. */
public final class TargetTypes {
  private static final WordLists TABLE = new WordLists(TargetTypes.class, "target-types.txt");
  private static final String PARAMETERS = "parameters=";

  /** What such a type may be, or hold. */
  public enum Trait {
    SIZED,
    SCALABLE,
    /** It has a {@code zeroinitializer}. */
    ZERO,
    GLOBAL,
    LOCAL,
    /** It is as restricted as {@code token}. */
    TOKEN,
    /** A vector can hold it. */
    LANE
  }

  /** How many of each follow the name. */
  public record Parameters(int types, int numbers) {}

  private TargetTypes() {}

  public static boolean has(Type type, Trait trait) {
    return type instanceof Type.Extension it
        && rowOf(it).contains(trait.name().toLowerCase(Locale.ROOT));
  }

  /** False for all types but a target's. */
  public static boolean lacks(Type type, Trait trait) {
    return type instanceof Type.Extension && !has(type, trait);
  }

  /** Empty if any will do. */
  public static Optional<Parameters> parametersOf(Type.Extension type) {
    return rowOf(type).stream()
        .filter(word -> word.startsWith(PARAMETERS))
        .map(word -> word.substring(PARAMETERS.length()).split(",", -1))
        .map(counts -> new Parameters(Integer.parseInt(counts[0]), Integer.parseInt(counts[1])))
        .findFirst();
  }

  private static Set<String> rowOf(Type.Extension type) {
    Set<String> own = TABLE.get(type.name());
    return own.isEmpty()
        ? TABLE.get(type.name().substring(0, type.name().indexOf('.') + 1) + "*")
        : own;
  }
}
