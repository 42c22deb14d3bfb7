package mirls.server.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.Verifier;
import mirls.server.toolchain.VersionNumber;
import picocli.CommandLine.Option;

/** The flag that names the user's own LLVM. */
final class LlvmOption {
  @Option(
      names = "--llvm-bin-dir",
      paramLabel = "DIR",
      description = "The folder of your own llc, opt and llvm-as.")
  String folder = "";

  private boolean wasAsked;
  private Optional<Integer> version = Optional.empty();

  /** The major version. It is asked once, for all files. */
  synchronized Optional<Integer> version() {
    if (!wasAsked) {
      wasAsked = true;
      version = toolchain().flatMap(VersionNumber::of);
    }
    return version;
  }

  /** Our findings with the verdict of that LLVM, if one is named. */
  List<Diagnostic> judge(Analysis analysis, List<Diagnostic> ours, Workers workers) {
    return toolchain()
        .map(tools -> new Verifier(tools, workers).verify(analysis))
        .map(verdict -> verdict.merge(analysis.file().source(), ours))
        .orElse(ours);
  }

  Optional<Toolchain> toolchain() {
    return folder.isEmpty() ? Optional.empty() : Optional.of(Toolchain.in(Path.of(folder)));
  }
}
