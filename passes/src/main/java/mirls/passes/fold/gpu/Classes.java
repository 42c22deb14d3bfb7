package mirls.passes.fold.gpu;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.RegisterClass.Holding;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/** Questions about AMDGPU's register classes. */
public final class Classes {
  private static final Set<Holding> SGPRS = EnumSet.of(Holding.SGPR);
  private static final Set<Holding> VGPRS = EnumSet.of(Holding.VGPR);
  private static final Set<Holding> AGPRS = EnumSet.of(Holding.AGPR);
  private static final Set<Holding> VGPRS_AND_AGPRS = EnumSet.of(Holding.VGPR, Holding.AGPR);

  private Classes() {}

  public static boolean isScalar(@Nullable RegisterClass it) {
    return it != null && it.holdsExactly(SGPRS);
  }

  public static boolean isVgpr(@Nullable RegisterClass it) {
    return it != null && it.holdsExactly(VGPRS);
  }

  public static boolean isAgpr(@Nullable RegisterClass it) {
    return it != null && it.holdsExactly(AGPRS);
  }

  public static boolean isVgprOrAgpr(@Nullable RegisterClass it) {
    return it != null && it.holdsExactly(VGPRS_AND_AGPRS);
  }

  /** The class of a part of a register, or without a part that of the whole. */
  public static @Nullable RegisterClass ofPart(
      @Nullable RegisterClass whole, @Nullable SubRegisterIndex part) {
    return whole == null || part == null ? whole : whole.subRegisterClass(part).orElse(null);
  }

  /** The largest class within {@code whole} whose members, or their part, are in {@code wanted}. */
  public static Optional<RegisterClass> narrow(
      RegisterClass whole, @Nullable SubRegisterIndex part, RegisterClass wanted) {
    if (part == null) {
      return wanted.includes(whole) ? Optional.of(whole) : whole.commonSubClass(wanted);
    }
    return whole.subClassWith(part, wanted);
  }
}
