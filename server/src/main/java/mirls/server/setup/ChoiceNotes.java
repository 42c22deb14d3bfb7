package mirls.server.setup;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Wording;
import mirls.passes.analysis.Analysis;

/** Says where the CPU that the user chose does not count in a file. */
public final class ChoiceNotes {
  private ChoiceNotes() {}

  /** As in llc, a function's own CPU wins. */
  public static Optional<String> overriddenCpu(Analysis analysis) {
    String chosen = analysis.settings().target().cpu();
    if (chosen.isEmpty() || analysis.file().dump().isPresent() || !appliesTo(analysis, chosen)) {
      return Optional.empty();
    }
    List<Map.Entry<String, String>> others =
        analysis.file().modules().stream()
            .flatMap(module -> ownCpus(module.ir()))
            .filter(own -> !own.getValue().isEmpty() && !own.getValue().equals(chosen))
            .toList();
    return others.stream()
        .findFirst()
        .map(
            first ->
                "the \"target-cpu\" of %s, %s, wins over the chosen CPU %s%s"
                    .formatted(
                        Wording.shorten(first.getKey()),
                        Wording.quote(first.getValue()),
                        Wording.quote(chosen),
                        others.size() == 1
                            ? ""
                            : ", as it does in "
                                + Wording.count(others.size() - 1, "more function"))
                    .replaceAll("\\p{Cc}", "?"));
  }

  /** For a choice that was made for this very file; one for many files is meant to skip some. */
  public static Optional<String> unusedCpu(Analysis analysis, String chosen) {
    return chosen.isEmpty() || appliesTo(analysis, chosen)
        ? Optional.empty()
        : Optional.of(
            "the chosen CPU %s is not used, as this file is not known to be for its backend"
                .formatted(Wording.quote(chosen)));
  }

  private static boolean appliesTo(Analysis analysis, String cpu) {
    return analysis.targets().stream().anyMatch(target -> target.cpu().equals(cpu));
  }

  private static Stream<Map.Entry<String, String>> ownCpus(IrModule module) {
    return module.all(FunctionDefinition.class).stream()
        .flatMap(function -> Stream.ofNullable(function.node().signature()))
        .flatMap(
            signature ->
                module
                    .attribute(signature.suffixes(), "\"target-cpu\"")
                    .map(cpu -> Map.entry(signature.name().text(), cpu.argument()))
                    .stream());
  }
}
