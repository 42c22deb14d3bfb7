package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Word;

/** Reads targets from the options of the tools that RUN lines start. */
final class RunLineTargets {
  private RunLineTargets() {}

  /**
   * One for each command that reads the module.
   *
   * @param part the module's {@code split-file} name, or empty
   * @param declaredTriple the module's own, which the options override
   */
  static List<TargetSpec> read(List<RunLine> lines, String part, String declaredTriple) {
    List<TargetSpec> specs = new ArrayList<>();
    for (RunLine line : lines) {
      for (List<String> words : commandsOn(part, line)) {
        if (words.stream().anyMatch(RunLineTargets::isCompiler)) {
          specs.add(spec(words, declaredTriple));
        }
      }
    }
    return specs;
  }

  /** Those of a pipeline from the first that names the part on. */
  static List<List<String>> commandsOn(String part, RunLine line) {
    return line.commands().stream()
        .map(command -> command.stream().map(Word::text).toList())
        .dropWhile(words -> !part.isEmpty() && words.stream().noneMatch(word -> names(word, part)))
        .toList();
  }

  private static boolean names(String word, String part) {
    return word.equals(part) || word.endsWith("/" + part) || word.equals("<" + part);
  }

  static boolean isCompiler(String word) {
    return isLlc(word) || toolOf(word).equals("opt") || word.equals("llvm-reduce");
  }

  static boolean isLlc(String word) {
    return toolOf(word).equals("llc") || toolOf(word).startsWith("%llc");
  }

  private static String toolOf(String word) {
    return Table.split(word.substring(word.lastIndexOf('/') + 1), '-').get(0);
  }

  static TargetSpec spec(List<String> words, String declaredTriple) {
    String triple = last(values(words, "mtriple"), declaredTriple);
    String march = last(values(words, "march"), "");
    String abi = last(values(words, "target-abi"), "");
    return new TargetSpec(
        Triple.withAbi(march.isEmpty() ? triple : Triple.withArchitecture(triple, march), abi),
        last(values(words, "mcpu"), ""),
        String.join(",", values(words, "mattr")));
  }

  /** A value that lit would substitute, such as {@code %triple}, says nothing. */
  static List<String> values(List<String> words, String option) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).startsWith("--") ? words.get(i).substring(1) : words.get(i);
      if (word.startsWith("-" + option + "=")) {
        values.add(word.substring(option.length() + 2));
      } else if (word.equals("-" + option) && i + 1 < words.size()) {
        values.add(words.get(i + 1));
      }
    }
    values.removeIf(value -> value.isEmpty() || value.contains("%"));
    return values;
  }

  static String last(List<String> values, String otherwise) {
    return values.isEmpty() ? otherwise : values.get(values.size() - 1);
  }
}
