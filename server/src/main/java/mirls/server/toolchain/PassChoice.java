package mirls.server.toolchain;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.server.features.PassRun;

/** Decides who runs a pass: mirls for its own, and the user's LLVM for any other. */
public final class PassChoice {
  private static final String LLVM = "llvm:";

  private PassChoice() {}

  public static boolean isOwn(String pass) {
    return Analysis.passes().containsKey(pass);
  }

  /**
   * Throws {@link PassRefusal} or {@link ToolFailure} if there is no result.
   *
   * @param pass a name or a pipeline, perhaps after {@code llvm:}; or {@code RUN:} and a line
   */
  public static PassRun run(
      Analysis analysis, String pass, Optional<Toolchain> toolchain, Workers workers) {
    if (isOwn(pass)) {
      return PassRun.of(analysis, pass, workers);
    }
    if (toolchain.isEmpty()) {
      throw new PassRefusal(
          "unknown pass "
              + Wording.quote(pass)
              + ": expected "
              + Wording.oneOf(List.copyOf(Analysis.passes().keySet()))
              + "; others need your own LLVM (--llvm-bin-dir, or mirls.llvmBinDir in a trusted workspace)");
    }
    if (analysis.file().refusal() != null) {
      throw new PassRefusal(analysis.file().refusal().message());
    }
    LlvmPass llvm = new LlvmPass(toolchain.get(), analysis, workers);
    if (!pass.startsWith("RUN:")) {
      return llvm.named(pass.startsWith(LLVM) ? pass.substring(LLVM.length()) : pass);
    }
    return llvm.of(
        PassCommand.in(analysis.file()).stream()
            .filter(command -> command.name().equals(pass))
            .findFirst()
            .orElseThrow(
                () ->
                    new PassRefusal(
                        Wording.quote(pass)
                            + " is not the line of a RUN command whose passes mirls can preview")));
  }
}
