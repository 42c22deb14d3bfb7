package mirls.server.cli;

import mirls.passes.scope.Settings;
import mirls.passes.target.TargetSpec;
import picocli.CommandLine.Option;

/** The flags that every command takes. They win over what a file says of its target. */
final class TargetOptions {
  @Option(names = "--triple", paramLabel = "TRIPLE", description = "As llc's -mtriple.")
  String triple = "";

  @Option(names = "--cpu", paramLabel = "CPU", description = "As llc's -mcpu.")
  String cpu = "";

  @Option(names = "--attrs", paramLabel = "ATTRS", description = "As llc's -mattr.")
  String attrs = "";

  TargetSpec target() {
    return new TargetSpec(triple, cpu, attrs);
  }

  Settings settings() {
    return Settings.DEFAULT.withTarget(target());
  }
}
