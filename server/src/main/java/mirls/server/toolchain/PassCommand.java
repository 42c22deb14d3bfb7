package mirls.server.toolchain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Word;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.PassOptions;
import mirls.passes.tables.TargetSpec;

/**
 * A call of {@code llc} or {@code opt} on a RUN line that runs passes, cut down to what is allowed.
 *
 * @param line where its RUN line starts, counted from 1
 * @param call its words, as a RUN line of their own
 * @param passes the options that choose them
 * @param options the other options that are kept
 * @param inputs the words that are no options
 * @param omitted the options that are not allowed
 */
public record PassCommand(
    int line,
    RunLine call,
    Language language,
    List<String> passes,
    List<String> options,
    List<String> inputs,
    List<String> omitted) {
  private static final Pattern OPTION = Pattern.compile("--?([^=]+)(?:=(.*))?");

  private static final Pattern ADAPTOR =
      Pattern.compile("(?:module|function|machine-function)\\(|\\)");

  /** At most one for each RUN line. */
  public static List<PassCommand> in(ParsedFile file) {
    List<PassCommand> commands = new ArrayList<>();
    for (RunLine run : file.runLines()) {
      int line = file.source().lineOf(run.span().start()) + 1;
      run.commands().stream()
          .flatMap(words -> read(line, new RunLine(run.span(), words)).stream())
          .filter(command -> file.modules().stream().anyMatch(command::reads))
          .findFirst()
          .ifPresent(commands::add);
    }
    return commands;
  }

  /** The word only tells which tool is meant: a path before it is never followed. */
  private static Optional<PassCommand> read(int line, RunLine call) {
    Deque<String> rest = new ArrayDeque<>(call.words().stream().map(Word::text).toList());
    while (!rest.isEmpty() && Set.of("not", "--crash").contains(rest.peek())) {
      rest.pop();
    }
    String tool =
        rest.isEmpty() ? "" : rest.pop().replaceFirst(".*/", "").replaceFirst("-\\d+$", "");
    if (!tool.equals("llc") && !tool.equals("opt")) {
      return Optional.empty();
    }
    PassCommand command =
        new PassCommand(
            line,
            call,
            tool.equals("llc") ? Language.MIR : Language.IR,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    while (!rest.isEmpty()) {
      command.take(rest);
    }
    // Without an end to its pipeline, llc would print assembly.
    boolean yieldsInput =
        command.passes.stream()
            .anyMatch(it -> !it.startsWith("-start-") && !it.equals("-run-pass=none"));
    return yieldsInput ? Optional.of(command) : Optional.empty();
  }

  private void take(Deque<String> words) {
    String word = words.pop();
    Matcher option = OPTION.matcher(word);
    if (!option.matches()) {
      inputs.add(word);
      return;
    }
    String name = option.group(1);
    boolean valueFollows =
        option.group(2) == null && AllowedOptions.takesValue(name) && !words.isEmpty();
    String value = valueFollows ? words.pop() : Objects.requireNonNullElse(option.group(2), "");
    String joined = "-" + name + (value.isEmpty() ? "" : "=" + value);
    if (AllowedOptions.allows(name, value)) {
      boolean isPipeline =
          AllowedOptions.choosesPasses(name) || (language == Language.IR && name.matches("O."));
      (isPipeline ? passes : options).add(joined);
    } else if (!AllowedOptions.isReplaced(name)) {
      omitted.add(joined);
    }
  }

  boolean reads(ParsedModule module) {
    return module.language() == language
        && (module.name().isEmpty()
            || inputs.stream()
                .anyMatch(input -> ("/" + input).replace('<', '/').endsWith("/" + module.name())));
  }

  boolean namesTarget() {
    return options.stream().anyMatch(it -> it.startsWith("-mtriple=") || it.startsWith("-march="));
  }

  /** A file as if it had no other command, and only the modules that this one reads. */
  ParsedFile narrow(ParsedFile file) {
    return new ParsedFile(
        file.source(),
        file.language(),
        List.of(call),
        file.modules().stream().filter(this::reads).toList(),
        file.refusal());
  }

  /**
   * With this command's target and options. Of the user's choice, only a lacking triple is used.
   */
  Analysis view(Analysis whole) {
    ParsedFile file = narrow(whole.file());
    boolean hasTriple =
        namesTarget()
            || file.modules().stream()
                .allMatch(module -> module.ir().property("triple").isPresent());
    TargetSpec chosen = new TargetSpec(hasTriple ? "" : whole.settings().target().triple(), "", "");
    return new Analysis(
        file, whole.settings().withTarget(chosen).withOptions(PassOptions.of(options)));
  }

  /** Its passes in order, if mirls has all of them; else none. */
  public List<String> ownPasses() {
    List<String> names =
        Stream.of(ADAPTOR.matcher(title()).replaceAll("").split(",", -1))
            .filter(name -> !name.equals("verify"))
            .toList();
    return names.stream().allMatch(name -> Analysis.passes().get(name) == language)
        ? names
        : List.of();
  }

  /** Whether mirls has all its passes, and they fit the line's target. */
  public boolean needsNoLlvm(Analysis whole, Workers workers) {
    if (ownPasses().isEmpty()) {
      return false;
    }
    Analysis seen = view(whole);
    return ownPasses().stream().allMatch(pass -> seen.fits(pass, workers));
  }

  /** How a preview falls short of the line. */
  List<String> omissions() {
    List<String> found = new ArrayList<>();
    if (!omitted.isEmpty()) {
      found.add("left out, as mirls does not allow it: " + String.join(" ", omitted));
    }
    if (inputs.stream()
        .noneMatch(input -> input.contains("%s") || input.matches(".*\\.(ll|mir)"))) {
      found.add("the command got the file as it is, not what the line feeds it");
    }
    return found;
  }

  /** Such as {@code machine-cse,dead-mi-elimination}. */
  public String title() {
    return passes.stream()
        .map(it -> it.replaceFirst("^-(run-pass|passes|p)=", ""))
        .collect(Collectors.joining(","));
  }

  /** What stands for it where the name of a pass is asked for. */
  public String name() {
    return "RUN:" + line;
  }
}
