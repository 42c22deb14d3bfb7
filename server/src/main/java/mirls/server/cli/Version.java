package mirls.server.cli;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The release, as the jar's manifest names it, or in a bundled runtime its module. */
final class Version {
  private Version() {}

  static String current() {
    return Optional.ofNullable(Version.class.getPackage().getImplementationVersion())
        .or(
            () ->
                Optional.ofNullable(Version.class.getModule().getDescriptor())
                    .flatMap(ModuleDescriptor::rawVersion))
        .orElse("unpackaged");
  }
}
