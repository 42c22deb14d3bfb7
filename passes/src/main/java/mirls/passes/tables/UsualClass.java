package mirls.passes.tables;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Of the many classes that hold a register, the one that a person would name. The largest will not
 * do: it is often a union made for one kind of operand.
 */
public final class UsualClass {
  /** A class with a smaller share of the largest one's members serves a special purpose... */
  private static final double LEAST_SHARE = 0.4;

  /** ...unless it has this many. */
  private static final int WHOLE_FILE = 128;

  private UsualClass() {}

  /** Empty for a register that is never allocated. */
  public static Optional<RegisterClass> of(PhysicalRegister register) {
    List<RegisterClass> classes =
        register.classes().stream()
            .filter(it -> it.isAllocatable() && !isMadeByTableGen(it))
            .toList();
    int most = classes.stream().mapToInt(RegisterClass::memberCount).max().orElse(0);
    double enough = Math.min(WHOLE_FILE, most * LEAST_SHARE);
    return classes.stream().filter(it -> it.memberCount() >= enough).min(bestFirst(register));
  }

  /**
   * The widest, of one family, and with the plainest name: one that tells its size, and is short.
   */
  private static Comparator<RegisterClass> bestFirst(PhysicalRegister register) {
    return Comparator.<RegisterClass>comparingInt(it -> -it.size(0).bits())
        .thenComparing(UsualClass::mixesFamilies)
        .thenComparing(it -> !it.name().contains(Integer.toString(it.size(0).bits())))
        .thenComparingInt(it -> it.name().length())
        .thenComparing(it -> !register.name().startsWith("$" + it.name().charAt(0)))
        .thenComparingInt(it -> -it.memberCount())
        .thenComparingInt(RegisterClass::number);
  }

  private static boolean isMadeByTableGen(RegisterClass registerClass) {
    return registerClass.name().contains("_with_") || registerClass.name().contains("_and_");
  }

  /** As a class of both {@code $vgpr0} and {@code $agpr0} does. A tuple goes by its first part. */
  private static boolean mixesFamilies(RegisterClass registerClass) {
    return registerClass.members().stream()
            .map(it -> NumberedName.of(it.name()))
            .filter(NumberedName::hasNumber)
            .map(it -> it.family().replaceFirst("_.*", ""))
            .distinct()
            .count()
        > 1;
  }
}
