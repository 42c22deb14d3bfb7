package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Word;

/**
 * One command of a RUN line that starts FileCheck.
 *
 * @param command its words from the tool on
 * @param prefixes those that it names; if none, {@code CHECK} with the span of the tool
 * @param isNegated whether the test wants FileCheck to fail
 */
public record FileCheckCall(
    RunLine line, List<Word> command, List<Word> prefixes, boolean isNegated) {
  public static final String DEFAULT_PREFIX = "CHECK";
  public static final Pattern PREFIX = Pattern.compile("[\\w-]+");

  private static final Pattern DEFINITION =
      Pattern.compile("(#?)(?:%[#.\\w]++\\s*+,)?\\s*+(\\$?\\w++)\\s*+=.*");

  /** A variable that {@code -D} defines. */
  public record Given(Word name, boolean isNumeric) {}

  public static List<FileCheckCall> all(List<RunLine> runLines) {
    List<FileCheckCall> calls = new ArrayList<>();
    for (RunLine line : runLines) {
      for (List<Word> words : line.commands()) {
        List<Word> command = words.stream().dropWhile(it -> !isTool(it.text())).toList();
        if (!command.isEmpty()) {
          boolean isNegated = words.get(0).text().equals("not");
          calls.add(new FileCheckCall(line, command, prefixesOf(command), isNegated));
        }
      }
    }
    return calls;
  }

  public Word tool() {
    return command.get(0);
  }

  public boolean hasDefaultPrefix() {
    return prefixes.get(0).span().equals(tool().span());
  }

  public boolean has(String option) {
    return command.stream()
        .anyMatch(it -> CommandOption.nameOf(it).equals(option) && !it.text().endsWith("=false"));
  }

  /**
   * What the file with the directives may be called: {@code %s}, or a part of {@code split-file}.
   */
  public List<String> checkFileNames() {
    List<String> names = new ArrayList<>();
    for (int index = 1; index < command.size(); index++) {
      String word = command.get(index).text();
      boolean isInput = command.get(index - 1).text().matches("<|--?input-file");
      if (!isInput && !word.isEmpty() && "-<>".indexOf(word.charAt(0)) < 0) {
        names.addAll(Part.namesFor(word));
      }
    }
    return names;
  }

  /** False if lit's configuration may add to the options, or choose among them. */
  public boolean isPlain() {
    return !line.mentions("%if")
        && !tool().text().startsWith("%")
        && prefixes.stream().noneMatch(it -> it.text().contains("%"))
        && command.stream()
            .map(Word::text)
            .noneMatch(it -> it.startsWith("%") && !it.matches("%[stTSp](\\W.*)?|%t.*"));
  }

  public List<String> commentPrefixes() {
    List<String> named =
        CommandOption.in(command, "comment-prefixes"::equals).stream()
            .flatMap(it -> List.of(it.value().split(",", -1)).stream())
            .toList();
    return named.isEmpty() ? List.of("COM", "RUN") : named;
  }

  public List<Given> definitions(SourceText source) {
    List<Given> given = new ArrayList<>();
    for (Word word : command) {
      if (word.text().startsWith("-D")) {
        CommandOption option = new CommandOption("D", word.text().substring(2), word);
        Matcher definition = DEFINITION.matcher(option.value());
        if (definition.matches()) {
          // The value may be a substitution, and the name still stands where it is written.
          int start = word.start() + 2 + definition.start(2);
          String name = definition.group(2);
          given.add(
              new Given(
                  source.content().startsWith(name, start)
                      ? new Word(start, start + name.length(), name)
                      : option.part(definition.start(2), definition.end(2)),
                  !definition.group(1).isEmpty()));
        }
      }
    }
    return given;
  }

  private static boolean isTool(String word) {
    return word.endsWith("FileCheck") || word.startsWith("%FileCheck");
  }

  private static List<Word> prefixesOf(List<Word> command) {
    List<Word> named =
        CommandOption.in(command, Set.of("check-prefix", "check-prefixes")::contains).stream()
            .flatMap(it -> it.items().stream())
            .toList();
    Word tool = command.get(0);
    return named.isEmpty() ? List.of(new Word(tool.start(), tool.end(), DEFAULT_PREFIX)) : named;
  }
}
