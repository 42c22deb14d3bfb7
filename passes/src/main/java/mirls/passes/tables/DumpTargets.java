package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import mirls.grammar.dump.ModuleFacts;
import mirls.grammar.dump.Section;
import mirls.grammar.file.DumpModules;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.RunLine;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/**
 * Finds the target of each section of a dump. The first that tells counts: the user's choice, the
 * last module that was printed, the command line in the log, the instructions of the whole dump.
 */
public final class DumpTargets {
  /** How many listings, and how many characters of them, are read to infer the target. */
  private static final int SAMPLES = 32;

  private static final int MOST_SAMPLED = 200_000;

  private record Run(LlvmTables tables, Span command) {}

  private final DumpModules modules;
  private final Map<Span, List<Section>> listingsByCommand;
  private final Map<Run, Optional<String>> inferred = new ConcurrentHashMap<>();

  public DumpTargets(DumpModules modules) {
    this.modules = modules;
    this.listingsByCommand =
        modules.dump().sections().stream()
            .filter(Section::isMachineCode)
            .collect(Collectors.groupingBy(Section::command));
  }

  public List<TargetSpec> detect(
      LlvmTables tables, TargetSpec chosen, Section section, ParsedModule module) {
    List<RunLine> command = modules.dump().commandOf(section).stream().toList();
    if (!(module instanceof ParsedModule.Listing)) {
      return TargetDetection.detect(tables, chosen, command, module);
    }
    TargetSpec written = written(section, command);
    List<TargetSpec> ofDump =
        TargetDetection.detect(tables, chosen, List.of(written), () -> infer(tables, section));
    if (!chosen.triple().isEmpty() || fit(tables, ofDump, module)) {
      return ofDump;
    }
    // A log may hold the code of two targets, as that of a GPU and its host.
    List<TargetSpec> own = TargetDetection.detect(tables, chosen, List.of(), module);
    return !own.isEmpty()
            && fit(tables, own, module)
            && TargetDetection.foreignTriple(tables, ofDump).isEmpty()
        ? own
        : ofDump;
  }

  /** A function's attributes win over a command, so one that names no CPU settles little. */
  private TargetSpec written(Section section, List<RunLine> command) {
    TargetSpec called =
        command.stream().map(CommandTargets::read).findFirst().orElse(TargetSpec.UNSPECIFIED);
    ModuleFacts facts = modules.factsFor(section).orElse(null);
    String function = section.machineFunction();
    if (facts == null || facts.triple().isEmpty()) {
      return new TargetSpec(called.triple(), called.cpu(), called.attrs(), called.cpu().isEmpty());
    }
    Optional<String> cpu = facts.attribute(function, "target-cpu");
    return new TargetSpec(
            facts.triple(),
            cpu.orElse(""),
            facts.attribute(function, "target-features").orElse(""),
            cpu.isEmpty())
        .orElse(called);
  }

  /** The late listings tell most, as the early ones may hold only what all targets share. */
  private Optional<String> infer(LlvmTables tables, Section section) {
    return inferred.computeIfAbsent(
        new Run(tables, section.command()),
        run -> {
          List<Section> listings = listingsByCommand.getOrDefault(run.command, List.of());
          int count = Math.min(SAMPLES, listings.size());
          List<MachineFunction> read = new ArrayList<>();
          int length = 0;
          for (int sample = count; sample > 0 && length < MOST_SAMPLED; sample--) {
            Section listing = listings.get(listings.size() * sample / count - 1);
            length += listing.code().length();
            read.addAll(modules.of(listing, Workers.INLINE).machineFunctions().piece(0).nodes());
          }
          return TargetInference.infer(tables, read);
        });
  }

  private static boolean fit(LlvmTables tables, List<TargetSpec> specs, ParsedModule listing) {
    Target target =
        specs.stream()
            .flatMap(spec -> tables.subtarget(spec).stream())
            .map(Subtarget::target)
            .findFirst()
            .orElse(tables.generic());
    return listing.machineFunctions().all(0, MachineFunction.class).stream()
        .flatMap(function -> function.node().body().all(0, MachineInstruction.class).stream())
        .allMatch(it -> target.opcodes().has(it.node().opcode()));
  }
}
