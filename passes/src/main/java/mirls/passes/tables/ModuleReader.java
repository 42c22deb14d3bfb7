package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.RunLine;

/**
 * A command that reads a module, with what decides the data layout that it works by.
 *
 * @param isLlc llc puts its target's layout in place of the module's
 * @param layout the value of {@code -data-layout}; may be empty
 * @param triple may be empty
 */
public record ModuleReader(boolean isLlc, String layout, String triple) {
  /** The distinct ones among some command lines, for the target that the user chose, if any. */
  public static List<ModuleReader> all(
      List<RunLine> lines, ParsedModule module, TargetSpec chosen) {
    // The other lines read what an earlier one wrote.
    List<RunLine> onTheFile =
        lines.stream().filter(it -> it.mentions("%s") || it.mentions("<%s")).toList();
    String part = module.part().isDumped() ? "" : module.name();
    List<ModuleReader> readers = new ArrayList<>();
    for (RunLine line : onTheFile.isEmpty() || !part.isEmpty() ? lines : onTheFile) {
      int before = readers.size();
      for (List<String> command : RunLineTargets.commandsOn(part, line)) {
        // Further down a pipeline, opt finds the layout that the tool before it left.
        boolean isFirst = readers.size() == before;
        of(command, module.ir().property("triple").orElse(""), chosen)
            .filter(it -> isFirst || it.isLlc || !it.layout.isEmpty())
            .ifPresent(readers::add);
      }
    }
    return readers.stream().distinct().toList();
  }

  private static Optional<ModuleReader> of(
      List<String> command, String declaredTriple, TargetSpec chosen) {
    String layout = RunLineTargets.last(RunLineTargets.values(command, "data-layout"), "");
    if (layout.isEmpty() && command.stream().noneMatch(RunLineTargets::isCompiler)) {
      return Optional.empty();
    }
    return Optional.of(
        new ModuleReader(
            command.stream().anyMatch(RunLineTargets::isLlc),
            layout,
            chosen.orElse(RunLineTargets.spec(command, declaredTriple)).triple()));
  }
}
