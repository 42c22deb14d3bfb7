package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.tables.TargetSpec;

/** Has the user's LLVM read and verify a buffer. */
public record Verifier(Toolchain toolchain, Workers workers) {
  private static final int MOST_TARGETS = 4;

  /** Throws {@link ToolFailure} if a tool gives no answer. */
  public Verdict verify(Analysis analysis) {
    List<Complaint> complaints = new ArrayList<>();
    List<Span> accepted = new ArrayList<>();
    for (ModuleInput input : ModuleInput.all(analysis)) {
      if (input.module().isFragment()) {
        continue;
      }
      List<Complaint> found = verify(input);
      complaints.addAll(found);
      if (found.isEmpty()) {
        accepted.add(input.module().range());
      }
    }
    return new Verdict(analysis.file().source(), complaints, accepted);
  }

  private List<Complaint> verify(ModuleInput input) {
    if (!input.isMir()) {
      return read(
          input, toolchain.run(Tool.LLVM_AS, List.of("--disable-output"), input.text(), workers));
    }
    List<TargetSpec> targets = input.targets(workers);
    List<Complaint> found = read(input, llc(input.text(), targets.get(0)));
    boolean anotherAccepts =
        !found.isEmpty()
            && targets.stream()
                .limit(MOST_TARGETS)
                .skip(1)
                .anyMatch(target -> llc(input.text(), target).succeeded());
    return anotherAccepts ? found.stream().map(it -> it.onlyFor(targets.get(0))).toList() : found;
  }

  ToolOutput llc(String text, TargetSpec target) {
    List<String> arguments =
        new ArrayList<>(List.of("-x=mir", "-run-pass=none", "-verify-machineinstrs", "-o=-"));
    arguments.addAll(ModuleInput.options(target));
    return toolchain.run(Tool.LLC, arguments, text, workers);
  }

  private static List<Complaint> read(ModuleInput input, ToolOutput output) {
    if (output.succeeded()) {
      return List.of();
    }
    // The machine verifier may crash on the very fault that it has just reported.
    List<Complaint> machine = MachineMessages.place(input, output.err());
    if (!machine.isEmpty()) {
      return machine;
    }
    return Stream.<BiFunction<ModuleInput, String, List<Complaint>>>of(
            ParserMessages::place, IrMessages::place, ParserMessages::unplaced)
        .map(reader -> reader.apply(input, output.err()))
        .filter(found -> !found.isEmpty() && !output.crashed())
        .findFirst()
        .orElseThrow(output::failure);
  }
}
