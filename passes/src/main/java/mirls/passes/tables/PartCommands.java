package mirls.passes.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.RunLine;

/** Finds the RUN lines that name each {@code split-file} part, in one pass over all of them. */
public final class PartCommands {
  private final List<RunLine> all;
  private final Map<String, List<RunLine>> byPart = new HashMap<>();

  public PartCommands(ParsedFile file) {
    all = file.runLines();
    file.modules().forEach(module -> byPart.put(module.name(), new ArrayList<>()));
    int longest = byPart.keySet().stream().mapToInt(String::length).max().orElse(0);
    for (RunLine line : all) {
      line.words().stream()
          .flatMap(word -> endings(word.text(), longest))
          .distinct()
          .filter(byPart::containsKey)
          .forEach(part -> Objects.requireNonNull(byPart.get(part)).add(line));
    }
  }

  /** All lines, for a module that is the whole file. */
  public List<RunLine> of(ParsedModule module) {
    return module.name().isEmpty() ? all : byPart.getOrDefault(module.name(), List.of());
  }

  private static Stream<String> endings(String word, int longest) {
    return IntStream.range(Math.max(0, word.length() - longest), word.length())
        .filter(start -> start == 0 || "/<".indexOf(word.charAt(start - 1)) >= 0)
        .mapToObj(word::substring);
  }
}
