package mirls.passes.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Word;

/**
 * One command of a RUN line, and how the test wants it to end.
 *
 * @param tool without its folder and its version: {@code llc} for {@code /usr/bin/llc-22}
 * @param words from the tool on
 * @param line which of the RUN lines it is in, counted from 0
 */
public record TestCommand(
    String tool, List<Word> words, Ending ending, boolean isPipedInto, int line) {
  public enum Ending {
    SUCCESS,
    /** After {@code not}, and before {@code ||}, which lets a failure pass. */
    FAILURE,
    /** After {@code not --crash}. */
    CRASH
  }

  private static final Set<String> WRAPPERS = Set.of("not", "!", "--crash", "env", "%{", "%else");
  private static final Pattern ASSIGNMENT = Pattern.compile("\\w+=.*");
  private static final Pattern VERSION = Pattern.compile("(-\\d+)?(\\.exe)?$");

  public static List<TestCommand> all(List<RunLine> lines) {
    List<TestCommand> commands = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      List<Word> words = lines.get(line).words();
      int lastAlternative = words.stream().map(Word::text).toList().lastIndexOf("||");
      int start = 0;
      for (int end = 0; end <= words.size(); end++) {
        if (end == words.size() || RunLine.isSeparator(words.get(end))) {
          boolean isPipedInto = start > 0 && words.get(start - 1).text().equals("|");
          of(words.subList(start, end), isPipedInto, end <= lastAlternative, line)
              .ifPresent(commands::add);
          start = end + 1;
        }
      }
    }
    return commands;
  }

  private static Optional<TestCommand> of(
      List<Word> written, boolean isPipedInto, boolean mayFail, int line) {
    List<String> words = written.stream().map(Word::text).toList();
    int tool = !words.isEmpty() && words.get(0).equals("%if") ? words.indexOf("%{") + 1 : 0;
    while (tool < words.size()
        && (WRAPPERS.contains(words.get(tool)) || ASSIGNMENT.matcher(words.get(tool)).matches())) {
      tool++;
    }
    if (tool == words.size()) {
      return Optional.empty();
    }
    List<String> wrappers = words.subList(0, tool);
    boolean isNegated = wrappers.contains("not") || wrappers.contains("!");
    Ending ending =
        wrappers.contains("--crash")
            ? Ending.CRASH
            : isNegated || mayFail ? Ending.FAILURE : Ending.SUCCESS;
    String path = words.get(tool);
    return Optional.of(
        new TestCommand(
            VERSION.matcher(path.substring(path.lastIndexOf('/') + 1)).replaceFirst(""),
            written.subList(tool, words.size()),
            ending,
            isPipedInto,
            line));
  }

  public List<String> arguments() {
    return words.stream().skip(1).map(Word::text).toList();
  }

  /** Whether it has an option, with one dash or two, and with a value or without. */
  public boolean has(String option) {
    return arguments().stream()
        .filter(word -> word.startsWith("-"))
        .map(word -> word.substring(word.startsWith("--") ? 2 : 1))
        .anyMatch(word -> word.equals(option) || word.startsWith(option + "="));
  }

  /** The words that may name a file that it reads. */
  public List<String> inputs() {
    Optional<String> output = output().filter(unused -> !editsInPlace());
    return arguments().stream()
        .map(word -> word.substring(word.startsWith("<") ? 1 : word.indexOf('=') + 1))
        .filter(path -> !output.equals(Optional.of(path)))
        .toList();
  }

  /** The file that it writes, if it names one. */
  Optional<String> output() {
    List<String> arguments = arguments();
    for (int index = 0; index < arguments.size(); index++) {
      String word = arguments.get(index);
      boolean precedesIt = word.equals(">") || word.equals(">>") || word.equals("-o");
      if (precedesIt && index + 1 < arguments.size()) {
        return Optional.of(arguments.get(index + 1));
      } else if (word.startsWith(">")) {
        return Optional.of(word.substring(word.lastIndexOf('>') + 1));
      }
    }
    return (tool.equals("cp") || editsInPlace()) && !arguments.isEmpty()
        ? Optional.of(arguments.get(arguments.size() - 1))
        : Optional.empty();
  }

  private boolean editsInPlace() {
    return tool.equals("sed") && has("i");
  }
}
