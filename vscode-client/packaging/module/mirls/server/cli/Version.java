package mirls.server.cli;

/** Replaces the jar's class in the bundled runtime, as a linked module has no manifest. */
final class Version {
  private Version() {}

  static String current() {
    return Version.class.getModule().getDescriptor().rawVersion().orElseThrow();
  }
}
