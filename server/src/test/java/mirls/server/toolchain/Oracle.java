package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.text.Workers;

/**
 * Judges a preview of a RUN line with no help from the code under test. It compares LLVM's full
 * prints, where the product compares simplified ones.
 */
record Oracle(Toolchain llvm, PassCommand command) {
  private static final Pattern COMMENT = Pattern.compile("(?:\\s*(?=#(?!dbg_))|[^;\"]*(?=;))(.*)");
  private static final Pattern REGISTER = Pattern.compile("%\\d+\\b");
  private static final Pattern GROUP = Pattern.compile("(?m)^ *attributes (#\\d+) = (.*)\n");

  /** The comments of a text that another has fewer of. Those after a string are not counted. */
  static List<String> lostComments(String text, String result) {
    Map<String, Long> left =
        commentLines(result).collect(Collectors.groupingBy(it -> it, Collectors.counting()));
    return commentLines(text).filter(comment -> left.merge(comment, -1L, Long::sum) < 0).toList();
  }

  private static Stream<String> commentLines(String text) {
    return text.lines()
        .map(COMMENT::matcher)
        .filter(Matcher::matches)
        .map(it -> it.group(1).strip().replaceFirst("^# ;", ";"));
  }

  /** What LLVM makes of the text that it prints after the passes. Empty if it rejects that. */
  Optional<List<String>> expected(ModuleInput input) {
    return print(input, input.text(), command.passes()).flatMap(after -> read(input, after));
  }

  Optional<List<String>> read(ModuleInput input, String text) {
    return print(input, text, input.isMir() ? List.of("-run-pass=none") : List.of())
        .map(print -> normal(print, input.isMir()));
  }

  private Optional<String> print(ModuleInput input, String text, List<String> passes) {
    List<String> words = new ArrayList<>(List.of(input.isMir() ? "-x=mir" : "-S", "-o=-"));
    if (!command.namesTarget()) {
      words.add("-mtriple=" + input.targets(Workers.INLINE).get(0).triple());
    }
    words.addAll(command.options());
    words.addAll(passes);
    ToolOutput output = llvm.run(input.isMir() ? Tool.LLC : Tool.OPT, words, text, Workers.INLINE);
    return output.succeeded() ? Optional.of(output.out()) : Optional.empty();
  }

  /** Declarations and fixed slots are sorted to the end, and registers are numbered anew. */
  private static List<String> normal(String print, boolean isMir) {
    Map<String, String> groups = new HashMap<>();
    GROUP.matcher(print).results().forEach(it -> groups.put(it.group(1), it.group(2)));
    String text =
        Pattern.compile("#\\d+")
            .matcher(GROUP.matcher(print).replaceAll(""))
            .replaceAll(it -> Matcher.quoteReplacement(groups.getOrDefault(it.group(), "")))
            .replaceAll("(?m)^registers:.*\n(  .*\n)*| *; (preds|Function Attrs).*", "")
            .replaceAll(", ?\n +", ", ")
            // LLVM appends the features of -mattr at each reading, and the print is read once more.
            .replaceAll("(?<=[\",])([-+][^\"]*?)(,\\1)+\"", "$1\"")
            .replaceAll("(?<=%fixed-stack\\.)\\d+|(?<=- \\{ id: )\\d+", "");
    List<String> lines = new ArrayList<>();
    List<String> unordered = new ArrayList<>();
    Map<String, Integer> numbers = new HashMap<>();
    boolean isFixed = false;
    for (String line : text.lines().filter(it -> !it.isBlank()).toList()) {
      if (line.startsWith("name:")) {
        numbers.clear();
      }
      isFixed = line.startsWith("fixedStack:") || (isFixed && line.startsWith(" "));
      String renumbered =
          isMir
              ? REGISTER
                  .matcher(line)
                  .replaceAll(
                      it -> "%" + numbers.computeIfAbsent(it.group(), key -> numbers.size()))
              : line;
      (isFixed || line.strip().startsWith("declare ") ? unordered : lines).add(renumbered);
    }
    lines.addAll(unordered.stream().sorted().toList());
    return lines;
  }
}
