package mirls.passes.fold.gpu;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/** Questions about AMDGPU's register classes. */
public final class Classes {
  private static final int VGPRS = 4;
  private static final int AGPRS = 8;
  private static final int SGPRS = 16;

  private record Narrowing(RegisterClass whole, SubRegisterIndex part, RegisterClass wanted) {}

  private static final Map<Narrowing, Optional<RegisterClass>> NARROWED = new ConcurrentHashMap<>();

  private Classes() {}

  public static RegisterClass named(String name) {
    return Gpu.tables().registerClasses().get(name);
  }

  public static boolean isScalar(@Nullable RegisterClass it) {
    return files(it) == SGPRS;
  }

  public static boolean isVgpr(@Nullable RegisterClass it) {
    return files(it) == VGPRS;
  }

  public static boolean isAgpr(@Nullable RegisterClass it) {
    return files(it) == AGPRS;
  }

  public static boolean isVgprOrAgpr(@Nullable RegisterClass it) {
    return files(it) == (VGPRS | AGPRS);
  }

  private static int files(@Nullable RegisterClass it) {
    return it == null ? 0 : it.targetFlags() & (VGPRS | AGPRS | SGPRS);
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
    return NARROWED.computeIfAbsent(new Narrowing(whole, part, wanted), Classes::search);
  }

  private static Optional<RegisterClass> search(Narrowing asked) {
    Predicate<RegisterClass> fits =
        it ->
            it.supports(asked.part)
                && it.subRegisterClass(asked.part).filter(asked.wanted::includes).isPresent();
    if (fits.test(asked.whole)) {
      return Optional.of(asked.whole);
    }
    // LLVM numbers a class before those within it.
    return Gpu.tables().registerClasses().names().stream()
        .map(Classes::named)
        .filter(asked.whole::includes)
        .filter(fits)
        .min(Comparator.comparingInt(RegisterClass::number));
  }
}
