package mirls.passes.lit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.lit.CommandOption;
import mirls.grammar.text.Word;
import mirls.passes.tables.PassNames;
import mirls.passes.tables.Target;

/**
 * An option of {@code llc} or {@code opt} whose values the tables list.
 *
 * @param noun what one value is, such as "CPU of X86"
 * @param description of a known value; may be empty
 */
public record OptionValues(
    CommandOption option,
    String noun,
    Collection<String> known,
    UnaryOperator<String> description) {
  private static final Set<String> PASS_OPTIONS =
      Set.of("run-pass", "start-before", "start-after", "stop-before", "stop-after");
  private static final Set<String> OTHER_OPTIONS = Set.of("passes", "p", "mcpu", "mattr");
  private static final Pattern COMPILER = Pattern.compile("(?:.*/)?(?:llc|opt)(?:-\\d+)?|%llc\\w*");

  /** A name; the parameters of a pass, in angle brackets, are left out. */
  private static final Pattern ITEM =
      Pattern.compile("<[^>]*+>*+|(?:^|(?<=[,(]))[-+]?+([^,()<\\s]*+)");

  public static List<OptionValues> in(List<Word> command, KnownNames names) {
    if (command.stream().limit(3).noneMatch(it -> COMPILER.matcher(it.text()).matches())) {
      return List.of();
    }
    return CommandOption.in(command, it -> PASS_OPTIONS.contains(it) || OTHER_OPTIONS.contains(it))
        .stream()
        .flatMap(it -> of(it, command, names).stream())
        .toList();
  }

  /** An empty one where none is typed yet. */
  public List<Word> names() {
    List<Word> names = new ArrayList<>();
    for (Matcher item = ITEM.matcher(option.value()); item.find(); ) {
      if (item.group(1) != null) {
        names.add(option.part(item.start(1), item.end(1)));
      }
    }
    return names;
  }

  private static Optional<OptionValues> of(
      CommandOption option, List<Word> command, KnownNames names) {
    Optional<Target> backend = names.backendOf(command);
    return switch (option.name()) {
      case "mcpu" ->
          backend.map(
              it -> new OptionValues(option, "CPU of " + it, it.cpus().names(), name -> ""));
      case "mattr" ->
          backend.map(
              it ->
                  new OptionValues(
                      option,
                      "feature of " + it,
                      it.features().names(),
                      name -> it.features().get(name).description()));
      default ->
          names
              .tables()
              .passNames()
              .filter(it -> covers(it, option, backend))
              .map(it -> passes(it, option, command));
    };
  }

  private static boolean covers(PassNames all, CommandOption option, Optional<Target> backend) {
    return backend
        .map(
            it ->
                PASS_OPTIONS.contains(option.name())
                    ? all.coversLegacy(it.name())
                    : all.coversPipeline(it.name()))
        .orElse(true);
  }

  private static OptionValues passes(PassNames all, CommandOption option, List<Word> command) {
    boolean isLegacy =
        PASS_OPTIONS.contains(option.name())
            && command.stream().noneMatch(it -> CommandOption.nameOf(it).equals("enable-new-pm"));
    Map<String, PassNames.Pass> passes = isLegacy ? all.legacy() : all.pipeline();
    // Of "print<domtree>", only "print" is judged.
    Set<String> known =
        isLegacy
            ? passes.keySet()
            : passes.keySet().stream()
                .map(it -> it.split("<", 2)[0])
                .collect(Collectors.toCollection(TreeSet::new));
    return new OptionValues(
        option,
        isLegacy ? "legacy pass" : "pass",
        known,
        name -> Optional.ofNullable(passes.get(name)).map(PassNames.Pass::description).orElse(""));
  }
}
