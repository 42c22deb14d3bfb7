package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.tables.TargetSpec;

/** Has the user's LLVM read and verify a buffer. */
public record Verifier(Toolchain toolchain, Workers workers) {
  private static final int MOST_TARGETS = 4;

  /** LLVM 14 reads {@code ptr} only with this option, which later releases have dropped. */
  private static final String OPAQUE_POINTERS = "-opaque-pointers";

  /** Throws {@link ToolFailure} if a tool gives no answer. */
  public Verdict verify(Analysis analysis) {
    List<Complaint> complaints = new ArrayList<>();
    List<ParsedModule> accepted = new ArrayList<>();
    // LLVM cannot read a dump back.
    boolean isDump = analysis.file().dump().isPresent();
    for (ModuleInput input : isDump ? List.<ModuleInput>of() : ModuleInput.all(analysis)) {

      List<Complaint> found = verify(input);
      complaints.addAll(found);
      if (found.stream().noneMatch(complaint -> complaint.diagnostic().isError())) {
        accepted.add(input.module());
      }
    }
    return new Verdict(analysis.file().source(), complaints, Acceptance.of(accepted));
  }

  private List<Complaint> verify(ModuleInput input) {
    List<TargetSpec> targets =
        input.isMir() ? input.targets(workers) : List.of(TargetSpec.UNSPECIFIED);
    List<Complaint> found = read(input, text -> run(input, text, targets.get(0)));
    boolean anotherAccepts =
        !found.isEmpty()
            && targets.stream()
                .limit(MOST_TARGETS)
                .skip(1)
                .anyMatch(target -> run(input, input.text(), target).succeeded());
    return anotherAccepts ? found.stream().map(it -> it.onlyFor(targets.get(0))).toList() : found;
  }

  private ToolOutput run(ModuleInput input, String text, TargetSpec target) {
    Tool tool = input.isMir() ? Tool.LLC : Tool.LLVM_AS;
    List<String> arguments =
        new ArrayList<>(input.isMir() ? llcOptions(target) : List.of("--disable-output"));
    ToolOutput output = toolchain.run(tool, arguments, text, workers);
    if (output.err().contains(OPAQUE_POINTERS + " mode") && asksForOpaquePointers(input)) {
      arguments.add(OPAQUE_POINTERS);
      return toolchain.run(tool, arguments, text, workers);
    }
    return output;
  }

  private static boolean asksForOpaquePointers(ModuleInput input) {
    return input.analysis().file().runLines().stream()
        .flatMap(line -> line.words().stream())
        .anyMatch(word -> word.text().matches("-?" + OPAQUE_POINTERS + "(=1|=true)?"));
  }

  ToolOutput llc(String text, TargetSpec target) {
    return toolchain.run(Tool.LLC, llcOptions(target), text, workers);
  }

  private static List<String> llcOptions(TargetSpec target) {
    return Stream.concat(
            Stream.of("-x=mir", "-run-pass=none", "-verify-machineinstrs", "-o=-"),
            ModuleInput.options(target).stream())
        .toList();
  }

  private static List<Complaint> read(ModuleInput input, Function<String, ToolOutput> tool) {
    ToolOutput output = tool.apply(input.text());
    if (output.succeeded()) {
      return List.of();
    }
    // The machine verifier may crash on the very fault that it has just reported.
    List<Complaint> found = MachineMessages.place(input, output.err());
    if (found.isEmpty() && !output.crashed()) {
      found = ParserMessages.place(input, output.err());
      if (found.isEmpty()) {
        found = IrMessages.place(input, output.err(), text -> tool.apply(text).err());
      }
      if (found.isEmpty()) {
        found = ParserMessages.unplaced(input, output.err());
      }
    }
    if (found.isEmpty()) {
      throw output.failure();
    }
    return found;
  }
}
