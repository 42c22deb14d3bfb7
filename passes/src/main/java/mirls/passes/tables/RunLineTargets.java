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
      boolean isFed = false;
      for (List<Word> command : line.commands()) {
        List<String> words = command.stream().map(Word::text).toList();
        isFed |= part.isEmpty() || words.stream().anyMatch(word -> names(word, part));
        if (isFed && words.stream().anyMatch(RunLineTargets::isCompiler)) {
          specs.add(spec(words, declaredTriple));
        }
      }
    }
    return specs;
  }

  private static boolean names(String word, String part) {
    return word.equals(part) || word.endsWith("/" + part) || word.equals("<" + part);
  }

  private static boolean isCompiler(String word) {
    String tool = Table.split(word.substring(word.lastIndexOf('/') + 1), '-').get(0);
    return tool.equals("llc")
        || tool.equals("opt")
        || tool.startsWith("%llc")
        || word.equals("llvm-reduce");
  }

  private static TargetSpec spec(List<String> words, String declaredTriple) {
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

  private static String last(List<String> values, String otherwise) {
    return values.isEmpty() ? otherwise : values.get(values.size() - 1);
  }
}
