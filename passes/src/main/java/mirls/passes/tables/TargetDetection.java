package mirls.passes.tables;

import java.util.List;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Symbols;

/**
 * Finds the targets that a module is written for. Each of triple, CPU and features comes from the
 * first that gives it: the user's choice, the RUN line, the module, its instructions.
 */
public final class TargetDetection {
  private TargetDetection() {}

  /** One for each distinct target that the file is run with; none if the target is unknown. */
  public static List<TargetSpec> detect(
      LlvmTables tables, TargetSpec chosen, ParsedFile file, ParsedModule module) {
    String declared = module.ir().property("triple").orElse("");
    List<TargetSpec> runs = RunLineTargets.read(file.runLines(), module.name(), declared);
    List<TargetSpec> specs =
        (runs.isEmpty() ? List.of(new TargetSpec(declared, "", "")) : runs)
            .stream()
                .map(
                    run -> chosen.orElse(suits(tables, run, chosen) ? run : TargetSpec.UNSPECIFIED))
                .distinct()
                .toList();
    List<TargetSpec> named = specs.stream().filter(spec -> !spec.triple().isEmpty()).toList();
    if (!named.isEmpty()) {
      return named;
    }
    return TargetInference.infer(tables, module.machineFunctions())
        .map(triple -> new TargetSpec(triple, "", "", true))
        .map(guess -> specs.stream().map(spec -> spec.orElse(guess)).toList())
        .orElse(List.of());
  }

  /** The CPU of a RUN line for one backend means nothing to another. */
  private static boolean suits(LlvmTables tables, TargetSpec run, TargetSpec chosen) {
    return chosen.triple().isEmpty()
        || run.triple().isEmpty()
        || tables
            .triple(run.triple())
            .map(Triple::backend)
            .equals(tables.triple(chosen.triple()).map(Triple::backend));
  }

  /** The distinct subtargets of a function with these attributes, which may be none. */
  public static List<Subtarget> subtargets(
      LlvmTables tables, List<TargetSpec> specs, Symbols symbols, List<Attribute> attributes) {
    String cpu =
        symbols.attribute(attributes, "\"target-cpu\"").map(Attribute::argument).orElse("");
    String features =
        symbols.attribute(attributes, "\"target-features\"").map(Attribute::argument).orElse("");
    return specs.stream()
        .flatMap(spec -> tables.subtarget(spec.forFunction(cpu, features)).stream())
        .distinct()
        .toList();
  }
}
