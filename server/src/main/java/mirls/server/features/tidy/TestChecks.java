package mirls.server.features.tidy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.Wording;
import mirls.passes.lit.TestCommand;

/** What a test's commands and CHECK lines look at, as far as a tidying could change it. */
record TestChecks(
    List<TestCommand> commands,
    List<Check> checks,
    Map<String, Check> byWord,
    Optional<Check> withBlockName) {
  /** Its words are those outside regular expressions and variables. */
  record Check(int line, String pattern, Set<String> words) {
    String place() {
      return "the pattern on line " + (line + 1);
    }
  }

  private static final Pattern WORD = Pattern.compile("[A-Za-z_][\\w.]*+");
  private static final Pattern NOT_LITERAL =
      Pattern.compile("\\{\\{.*?(?:}}|$)|\\[\\[.*?(?:]](?!])|$)");
  private static final Pattern PLACE = Pattern.compile("@LINE|(?:\\.mir|stdin>):\\d");
  private static final Pattern BLOCK_NAME =
      Pattern.compile("bb\\.\\d*+(?:\\.(?!entry(?![-\\w.$]))|\\{\\{|\\[\\[)");

  /** LLVM prints IR in its own way, so these count even where the file has no such words. */
  private static final Pattern IR_SYNTAX =
      Pattern.compile(
          "^\\s*+(?:(?:define|declare|attributes|target|source_filename|ret|br|call|unreachable)\\b"
              + "|[@!]\\S++ = |; (?:Function Attrs|ModuleID|preds))");

  private static final Set<String> PLAIN_TOOLS =
      Set.of("llc", "%llc_dwarf", "FileCheck", "split-file", "rm", "mkdir", "cd", "cat");
  private static final Set<String> TEXT_TOOLS = Set.of("grep", "sed", "awk", "head", "tail");

  static TestChecks of(ParsedFile file) {
    CheckPrefixes prefixes = CheckPrefixes.of(file.runLines());
    List<Check> checks =
        Directive.all(file.source()).stream()
            .filter(it -> prefixes.reads(it) || (!prefixes.complete() && it.hasColon()))
            .map(
                it ->
                    new Check(
                        it.line(),
                        it.pattern(),
                        wordsOf(NOT_LITERAL.matcher(it.pattern()).replaceAll(" "))))
            .toList();
    Map<String, Check> byWord = new HashMap<>();
    checks.forEach(check -> check.words.forEach(word -> byWord.putIfAbsent(word, check)));
    return new TestChecks(
        TestCommand.all(file.runLines()),
        checks,
        byWord,
        checks.stream().filter(it -> BLOCK_NAME.matcher(it.pattern).find()).findFirst());
  }

  static Set<String> wordsOf(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  /** Completes "... is left as it is, as". */
  Optional<String> tieToTheText() {
    return checks.stream()
        .filter(it -> PLACE.matcher(it.pattern).find())
        .findFirst()
        .map(it -> it.place() + " counts lines")
        .or(
            () ->
                commands.stream()
                    .filter(it -> TEXT_TOOLS.contains(it.tool()) && it.inputs().contains("%s"))
                    .findFirst()
                    .map(it -> "a RUN line hands its text to " + Wording.quote(it.tool())));
  }

  /** Why there is no telling what the test looks for in LLVM's output. */
  Optional<String> unknownExpectation() {
    for (TestCommand command : commands) {
      if (!PLAIN_TOOLS.contains(command.tool())) {
        return Optional.of(Wording.quote(command.tool()) + " may look at it");
      } else if (command.tool().equals("FileCheck")
          && command.inputs().stream().anyMatch(it -> it.startsWith("%S") || it.startsWith("%p"))) {
        return Optional.of("the CHECK lines are in another file");
      }
    }
    return Optional.empty();
  }

  /**
   * The first pattern that might match in the IR that LLVM prints before the machine functions.
   *
   * @param changed the words of the IR that goes, and of what comes in its place
   * @param kept those that stay where they are, such as the names of the functions
   */
  Optional<Check> lookingAtIr(Set<String> changed, Set<String> kept) {
    return checks.stream()
        .filter(
            it ->
                IR_SYNTAX.matcher(it.pattern).find()
                    || (changed.containsAll(it.words) && !kept.containsAll(it.words)))
        .findFirst();
  }

  /** A pattern that may hold one of some names: in a label, or alone, as the verifier prints it. */
  Optional<Check> namingABlock(List<String> names) {
    return names.isEmpty()
        ? Optional.empty()
        : withBlockName.or(
            () ->
                names.stream()
                    .flatMap(name -> wordsOf(name).stream())
                    .flatMap(word -> Stream.ofNullable(byWord.get(word)))
                    .findFirst());
  }
}
