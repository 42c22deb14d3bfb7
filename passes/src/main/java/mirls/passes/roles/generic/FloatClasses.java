package mirls.passes.roles.generic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the mask of G_IS_FPCLASS, which has a bit for each kind of floating-point value. */
final class FloatClasses {
  private static final int ALL = 0x3FF;

  /** A group comes before its members, so that it is named in their place. */
  private static final List<Map.Entry<Integer, String>> NAMES =
      List.of(
          Map.entry(ALL, "any value"),
          Map.entry(0x003, "NaN"),
          Map.entry(0x001, "signalling NaN"),
          Map.entry(0x002, "quiet NaN"),
          Map.entry(0x204, "infinity"),
          Map.entry(0x004, "-infinity"),
          Map.entry(0x200, "+infinity"),
          Map.entry(0x1F8, "finite"),
          Map.entry(0x108, "normal"),
          Map.entry(0x008, "negative normal"),
          Map.entry(0x100, "positive normal"),
          Map.entry(0x090, "subnormal"),
          Map.entry(0x010, "negative subnormal"),
          Map.entry(0x080, "positive subnormal"),
          Map.entry(0x060, "zero"),
          Map.entry(0x020, "-0"),
          Map.entry(0x040, "+0"));

  private FloatClasses() {}

  /** Empty if it has a bit that stands for nothing. */
  static Optional<String> describe(long mask) {
    if ((mask & ~ALL) != 0) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>();
    long left = mask;
    for (Map.Entry<Integer, String> group : NAMES) {
      if ((left & group.getKey()) == group.getKey()) {
        names.add(group.getValue());
        left &= ~group.getKey();
      }
    }
    return Optional.of(names.isEmpty() ? "none" : String.join(" or ", names));
  }
}
