package mirls.passes.lit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.lit.RunLine;

/**
 * A command of a test that is given the text of a module.
 *
 * @param filters the commands, such as {@code sed}, that had the text first
 */
public record Reading(TestCommand command, List<TestCommand> filters) {
  /** The name under which {@link #byModule} lists a file that is not split. */
  private static final String WHOLE_FILE = "";

  private static final Pattern THE_FILE = Pattern.compile("(?:%/?s|%\\{/?s:real})(?![\\w.-])");
  private static final Set<String> COPYING = Set.of("cat", "cp");
  static final Set<String> REWRITING =
      Set.of(
          "sed", "grep", "awk", "tr", "head", "tail", "cut", "perl", "m4", "cpp", "python3",
          "%python");

  /** Commands that each join two copies would double their number. */
  private static final int MOST_TEXTS = 64;

  /** These read a file, but not as a module. */
  private static final Set<String> UNCONCERNED = Set.of("FileCheck", "split-file", "rm", "echo");

  private record Text(String module, List<TestCommand> filters) {
    Text after(TestCommand filter) {
      return new Text(module, Stream.concat(filters.stream(), Stream.of(filter)).toList());
    }
  }

  public boolean isRewritten() {
    return !filters.isEmpty();
  }

  /**
   * By the name of each module that some command is given, through pipes and copies too.
   *
   * @param modules their {@code split-file} names, or the empty one for a whole file
   */
  public static Map<String, List<Reading>> byModule(List<RunLine> lines, Set<String> modules) {
    Map<String, List<Reading>> readings = new HashMap<>();
    Map<String, List<Text>> copies = new HashMap<>();
    List<Text> piped = List.of();
    for (TestCommand command : TestCommand.all(lines)) {
      List<Text> given =
          Stream.concat(
                  command.isPipedInto() ? piped.stream() : Stream.empty(),
                  command.inputs().stream().flatMap(path -> textsAt(path, modules, copies)))
              .distinct()
              .toList();
      boolean rewrites = REWRITING.contains(command.tool());
      piped = List.of();
      if (rewrites || COPYING.contains(command.tool())) {
        List<Text> passedOn =
            given.stream().map(it -> rewrites ? it.after(command) : it).limit(MOST_TEXTS).toList();
        command.output().ifPresent(path -> copies.put(path, passedOn));
        piped = passedOn;
      } else if (!UNCONCERNED.contains(command.tool())) {
        for (Text text : given) {
          readings
              .computeIfAbsent(text.module, unread -> new ArrayList<>())
              .add(new Reading(command, text.filters));
        }
      }
    }
    return readings;
  }

  private static Stream<Text> textsAt(
      String path, Set<String> modules, Map<String, List<Text>> copies) {
    if (THE_FILE.matcher(path).find()) {
      return Stream.of(new Text(WHOLE_FILE, List.of()));
    }
    List<Text> copied = copies.get(path);
    if (copied != null) {
      return copied.stream();
    }
    // Of the parts a.ll and sub/a.ll, the path %t/sub/a.ll names the second.
    for (String rest = path; !rest.isEmpty(); ) {
      if (modules.contains(rest)) {
        return Stream.of(new Text(rest, List.of()));
      }
      rest = rest.indexOf('/') < 0 ? "" : rest.substring(rest.indexOf('/') + 1);
    }
    return Stream.empty();
  }
}
