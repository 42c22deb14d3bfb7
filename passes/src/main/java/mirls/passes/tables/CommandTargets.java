package mirls.passes.tables;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Word;

/** Reads the target from a command line in a log, which may be clang's. */
final class CommandTargets {
  private CommandTargets() {}

  static TargetSpec read(RunLine command) {
    List<TargetSpec> ofLlc = RunLineTargets.read(List.of(command), "", "");
    if (!ofLlc.isEmpty()) {
      return ofLlc.get(ofLlc.size() - 1);
    }
    List<String> words = command.words().stream().map(Word::text).toList();
    String triple = last(words, "target", "triple");
    // The driver adds features of its own to a CPU, and only the compiler proper shows them.
    return words.contains("-cc1")
        ? new TargetSpec(
            triple,
            last(words, "target-cpu"),
            String.join(",", RunLineTargets.values(words, "target-feature")))
        : new TargetSpec(triple, "", "");
  }

  private static String last(List<String> words, String... options) {
    return Stream.of(options)
        .flatMap(option -> RunLineTargets.values(words, option).stream())
        .reduce("", (earlier, later) -> later);
  }
}
