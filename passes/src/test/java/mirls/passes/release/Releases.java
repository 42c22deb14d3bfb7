package mirls.passes.release;

import java.util.Optional;
import mirls.passes.scope.Settings;

/** Settings that state a release. */
public final class Releases {
  private Releases() {}

  public static Settings stating(int major) {
    return Settings.DEFAULT.withRelease(
        Optional.of(new Release(major, Release.Source.SETTING, "as a test says")));
  }
}
