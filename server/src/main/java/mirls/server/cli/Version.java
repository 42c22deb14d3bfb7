package mirls.server.cli;

import java.util.Objects;

/** The release, as the jar's manifest names it. */
final class Version {
  private Version() {}

  static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
