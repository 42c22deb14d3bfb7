package mirls.server.setup;

import java.util.Optional;
import java.util.function.Supplier;
import mirls.passes.release.Release;
import mirls.server.toolchain.VersionNumber;

/** The release of LLVM that a file is for, as far as something outside its text tells. */
public final class StatedRelease {
  private StatedRelease() {}

  /** Each source is asked only if those before it say nothing. */
  public static Optional<Release> of(
      Optional<Release> named,
      Supplier<Optional<Integer>> ofTheUsersLlvm,
      Supplier<Optional<Checkout>> checkout) {
    return named
        .or(() -> ofTheUsersLlvm.get().map(StatedRelease::ofToolchain))
        .or(() -> checkout.get().map(StatedRelease::ofCheckout));
  }

  /** Empty unless the text is a version. */
  public static Optional<Release> namedBy(String option, String version) {
    return VersionNumber.major(version)
        .map(major -> new Release(major, Release.Source.SETTING, "which " + option + " names"));
  }

  private static Release ofToolchain(int major) {
    return new Release(major, Release.Source.TOOLCHAIN, "the version of your own LLVM");
  }

  private static Release ofCheckout(Checkout checkout) {
    return new Release(
        checkout.major(),
        Release.Source.CHECKOUT,
        "the version of the checkout that holds this file");
  }
}
