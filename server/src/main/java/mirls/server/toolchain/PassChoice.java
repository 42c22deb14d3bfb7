package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.server.features.PassRun;

/** Decides who runs a pass: mirls or the user's LLVM, and with which of the file's targets. */
public final class PassChoice {
  private static final String LLVM = "llvm:";
  private static final String NEEDS_LLVM =
      "your own LLVM (--llvm-bin-dir, or mirls.llvmBinDir in a trusted workspace)";

  private PassChoice() {}

  /** The file as mirls's own passes will see it. Empty if the pass is not for them to run. */
  public static Optional<Analysis> ownInput(
      Analysis analysis, String pass, Optional<Toolchain> toolchain) {
    if (Analysis.passes().containsKey(pass)) {
      return Optional.of(analysis);
    }
    return command(analysis, pass)
        .filter(command -> toolchain.isEmpty() && !command.ownPasses().isEmpty())
        .map(command -> command.view(analysis));
  }

  /**
   * Throws {@link PassRefusal} or {@link ToolFailure} if there is no result.
   *
   * @param pass a name or a pipeline, perhaps after {@code llvm:}; or {@code RUN:} and a line
   */
  public static PassRun run(
      Analysis analysis, String pass, Optional<Toolchain> toolchain, Workers workers) {
    if (analysis.file().refusal() != null) {
      throw new PassRefusal(analysis.file().refusal().message());
    }
    if (Analysis.passes().containsKey(pass)) {
      return new OwnPasses(analysis, workers).named(pass);
    }
    if (pass.startsWith("RUN:")) {
      return runLine(analysis, pass, toolchain, workers);
    }
    if (toolchain.isEmpty()) {
      throw new PassRefusal(
          "unknown pass "
              + Wording.quote(pass)
              + ": expected "
              + Wording.oneOf(List.copyOf(Analysis.passes().keySet()))
              + "; others need "
              + NEEDS_LLVM);
    }
    return new LlvmPass(toolchain.get(), analysis, workers)
        .named(pass.startsWith(LLVM) ? pass.substring(LLVM.length()) : pass);
  }

  private static PassRun runLine(
      Analysis analysis, String pass, Optional<Toolchain> toolchain, Workers workers) {
    PassCommand command =
        command(analysis, pass)
            .orElseThrow(
                () ->
                    new PassRefusal(
                        Wording.quote(pass)
                            + " is not the line of a RUN command whose passes mirls can preview"));
    Analysis view = command.view(analysis);
    List<String> notes =
        view.settings().target().equals(analysis.settings().target())
            ? List.of()
            : List.of("a RUN line runs for its own target, not for the one that you chose");
    if (toolchain.isPresent()) {
      return new LlvmPass(toolchain.get(), view, workers).of(command, notes);
    }
    if (command.ownPasses().isEmpty()) {
      throw new PassRefusal(
          pass + " runs " + Wording.quote(command.title()) + ", which needs " + NEEDS_LLVM);
    }
    return new OwnPasses(view, workers).of(command, notes);
  }

  private static Optional<PassCommand> command(Analysis analysis, String name) {
    return PassCommand.in(analysis.file()).stream()
        .filter(it -> it.name().equals(name))
        .findFirst();
  }
}
