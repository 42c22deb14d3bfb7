package mirls.passes.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Symbols;
import mirls.grammar.lit.RunLine;

/**
 * Finds the targets that a module is written for. Each of triple, CPU and features comes from the
 * first that gives it: the user's choice, the RUN line, the module, its instructions.
 */
public final class TargetDetection {
  private TargetDetection() {}

  /**
   * One for each distinct target that the file is run with; none if the target is unknown. Where
   * the tables lack every triple that is named, an inferred one may follow those.
   */
  public static List<TargetSpec> detect(
      LlvmTables tables, TargetSpec chosen, List<RunLine> commands, ParsedModule module) {
    String declared = module.ir().property("triple").orElse("");
    List<TargetSpec> runs = RunLineTargets.read(commands, module.name(), declared);
    List<TargetSpec> written = runs.isEmpty() ? List.of(new TargetSpec(declared, "", "")) : runs;
    return detect(
        tables, chosen, written, () -> TargetInference.infer(tables, module.machineFunctions()));
  }

  /** As the compilers of one line name them, whatever the module says. */
  public static List<TargetSpec> written(RunLine line) {
    return RunLineTargets.read(List.of(line), "", "");
  }

  static List<TargetSpec> detect(
      LlvmTables tables,
      TargetSpec chosen,
      List<TargetSpec> written,
      Supplier<Optional<String>> inference) {
    List<TargetSpec> named =
        written.stream()
            .map(run -> choose(tables, chosen, run))
            .filter(spec -> !spec.triple().isEmpty())
            .distinct()
            .toList();
    if (named.stream().anyMatch(spec -> tables.subtarget(spec).isPresent())) {
      return named;
    }
    Stream<TargetSpec> inferred =
        inference.get().stream()
            .flatMap(
                triple ->
                    written.stream()
                        .map(
                            run ->
                                choose(
                                    tables,
                                    withoutTriple(chosen),
                                    withoutTriple(run)
                                        .orElse(new TargetSpec(triple, "", "", true)))));
    return Stream.concat(named.stream(), inferred).distinct().toList();
  }

  /**
   * Whether the tables have the backend of a target that is named, or none is named and one was
   * inferred.
   */
  public static boolean isServed(LlvmTables tables, List<TargetSpec> detected) {
    return !detected.isEmpty() && foreignTriple(tables, detected).isEmpty();
  }

  /** The first triple that is named, if the tables lack all of them; else empty. */
  public static String foreignTriple(LlvmTables tables, List<TargetSpec> detected) {
    List<TargetSpec> named = detected.stream().filter(spec -> !spec.inferred()).toList();
    return named.isEmpty() || named.stream().anyMatch(spec -> tables.subtarget(spec).isPresent())
        ? ""
        : named.get(0).triple();
  }

  private static TargetSpec withoutTriple(TargetSpec spec) {
    return new TargetSpec("", spec.cpu(), spec.attrs());
  }

  private static TargetSpec choose(LlvmTables tables, TargetSpec chosen, TargetSpec run) {
    TargetSpec spec =
        chosen.triple().isEmpty()
            ? ChosenProcessor.forBackendOf(tables, run.triple(), chosen).orElse(run)
            : chosen.orElse(suits(tables, run, chosen) ? run : TargetSpec.UNSPECIFIED);
    return spec.orElse(new TargetSpec("", Triple.impliedCpu(spec.triple()), ""));
  }

  /** The CPU of a RUN line for one backend means nothing to another. */
  private static boolean suits(LlvmTables tables, TargetSpec run, TargetSpec chosen) {
    return run.triple().isEmpty()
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
