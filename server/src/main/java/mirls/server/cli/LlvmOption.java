package mirls.server.cli;

import java.nio.file.Path;
import java.util.Optional;
import mirls.server.toolchain.Toolchain;
import picocli.CommandLine.Option;

/** The flag that names the user's own LLVM. */
final class LlvmOption {
  @Option(
      names = "--llvm-bin-dir",
      paramLabel = "DIR",
      description = "The folder of your own llc, opt and llvm-as.")
  String folder = "";

  Optional<Toolchain> toolchain() {
    return folder.isEmpty() ? Optional.empty() : Optional.of(Toolchain.in(Path.of(folder)));
  }
}
