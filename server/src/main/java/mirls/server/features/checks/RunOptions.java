package mirls.server.features.checks;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Word;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.OptionValues;

/** The command of a RUN line at a cursor. */
final class RunOptions {
  private RunOptions() {}

  static List<OptionValues> at(Analysis analysis, int offset) {
    return commandAt(analysis, offset)
        .map(it -> OptionValues.in(it, analysis.names()))
        .orElse(List.of());
  }

  static Optional<List<Word>> commandAt(Analysis analysis, int offset) {
    return analysis.file().runLines().stream()
        .flatMap(it -> it.commands().stream())
        .filter(command -> command.stream().anyMatch(it -> it.span().touches(offset)))
        .findFirst();
  }
}
