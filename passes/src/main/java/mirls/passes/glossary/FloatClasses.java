package mirls.passes.glossary;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Wording;

/**
 * The classes of floating-point values, as {@code nofpclass}, {@code llvm.is.fpclass} and
 * G_IS_FPCLASS mask them.
 */
public final class FloatClasses {
  private record Group(String keyword, int mask, String words) {}

  private static final int ALL = 1023;

  /** A group comes before its members. One has no keyword. */
  private static final List<Group> GROUPS =
      List.of(
          new Group("all", ALL, "any value"),
          new Group("nan", 3, "a NaN"),
          new Group("snan", 1, "a signalling NaN"),
          new Group("qnan", 2, "a quiet NaN"),
          new Group("inf", 516, "an infinity"),
          new Group("ninf", 4, "-infinity"),
          new Group("pinf", 512, "+infinity"),
          new Group("", 504, "a finite number"),
          new Group("zero", 96, "a zero"),
          new Group("nzero", 32, "-0.0"),
          new Group("pzero", 64, "+0.0"),
          new Group("sub", 144, "a subnormal"),
          new Group("nsub", 16, "a negative subnormal"),
          new Group("psub", 128, "a positive subnormal"),
          new Group("norm", 264, "a normal number"),
          new Group("nnorm", 8, "a negative normal number"),
          new Group("pnorm", 256, "a positive normal number"));

  private FloatClasses() {}

  /** Such as "a NaN or +infinity". Absent if the mask has a bit that is no class. */
  public static Optional<String> ofMask(long mask) {
    List<String> names = new ArrayList<>();
    long left = mask;
    for (Group group : GROUPS) {
      if ((left & group.mask) == group.mask) {
        names.add(group.words);
        left -= group.mask;
      }
    }
    return left != 0
        ? Optional.empty()
        : Optional.of(mask == 0 ? "no value" : Wording.oneOf(names));
  }

  /** From keywords, or from one number. */
  static Optional<String> ofWords(List<String> words) {
    long mask = 0;
    for (String word : words) {
      mask |=
          word.matches("\\d{1,4}")
              ? Integer.parseInt(word)
              : GROUPS.stream()
                  .filter(it -> it.keyword.equals(word))
                  .mapToInt(Group::mask)
                  .findFirst()
                  .orElse(-1);
    }
    return ofMask(mask);
  }
}
