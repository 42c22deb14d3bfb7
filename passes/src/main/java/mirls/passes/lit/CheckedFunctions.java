package mirls.passes.lit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.lit.CheckLine.Kind;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.lit.Checks.Check;

/** Ties each directive to the function whose output it checks: by a label, or else by its place. */
public final class CheckedFunctions {
  private static final Pattern WORD = Pattern.compile("\"[^\"]++\"|[-\\w$.]++");
  private static final Pattern HEADING =
      Pattern.compile(
          "name:\\s*+'?([-\\w$.]++)|define\\b[^@]*+@(\"[^\"]++\"|[-\\w$.]++)|@?([-\\w$.]++)(?:[:(]|$)");

  /**
   * A function in the text.
   *
   * @param name as {@code @f}
   */
  public record Function(String name, Span span) {}

  private final TreeMap<Integer, Function> byStart = new TreeMap<>();
  private final Map<String, Function> byName = new HashMap<>();
  private final Map<Integer, Function> byCheck = new HashMap<>();
  private final Set<Integer> headings = new HashSet<>();
  private final Checks checks;

  CheckedFunctions(ParsedFile file, Checks checks) {
    this.checks = checks;
    if (checks.all().isEmpty()) {
      return;
    }
    for (ParsedModule module : file.modules()) {
      for (Placed<FunctionDefinition> function : module.ir().all(FunctionDefinition.class)) {
        Word name = function.node().name();
        if (name != null) {
          add(new Function(name.text(), function.span()));
        }
      }
      for (Placed<MachineFunction> function :
          module.machineFunctions().all(0, MachineFunction.class)) {
        add(new Function(Names.of('@', function.node().name()), function.span()));
      }
    }
    tie();
  }

  public Optional<Function> of(Check check) {
    return Optional.ofNullable(byCheck.get(check.start()));
  }

  /** Whether the directive is the one that names its function. */
  public boolean isHeading(Check check) {
    return headings.contains(check.start());
  }

  /** A machine function wins over its IR. */
  private void add(Function function) {
    byStart.put(function.span.start(), function);
    byName.put(function.name, function);
  }

  private void tie() {
    Optional<Function> named = Optional.empty();
    int namedAt = -1;
    for (Check check : checks.all()) {
      Optional<Function> heading = heading(check);
      if (heading.isPresent()) {
        headings.add(check.start());
      }
      if (heading.isPresent() || check.line().kind() == Kind.LABEL) {
        named = heading.isPresent() ? heading : around(check.start());
        namedAt = check.start();
      }
      Optional<Function> around = around(check.start());
      // A heading holds until another function starts than the one that it names.
      Map.Entry<Integer, Function> last = byStart.floorEntry(check.start());
      boolean isStale =
          last != null
              && last.getKey() > namedAt
              && named.filter(it -> it.name.equals(last.getValue().name)).isEmpty();
      (isStale ? around : named)
          .or(() -> around)
          .or(this::sole)
          .ifPresent(it -> byCheck.put(check.start(), it));
    }
  }

  private Optional<Function> sole() {
    return byName.size() == 1 ? byName.values().stream().findFirst() : Optional.empty();
  }

  /** The function whose text has the offset. */
  public Optional<Function> around(int offset) {
    return Optional.ofNullable(byStart.floorEntry(offset))
        .map(Map.Entry::getValue)
        .filter(it -> it.span.touches(offset));
  }

  private Optional<Function> heading(Check check) {
    Kind kind = check.line().kind();
    String text = checks.source().slice(check.line().pattern());
    if (kind == Kind.LABEL) {
      return WORD.matcher(text)
          .results()
          .map(MatchResult::group)
          .flatMap(it -> called(it).stream())
          .reduce((first, last) -> text.contains(first.name) ? first : last);
    }
    Matcher heading = HEADING.matcher(text);
    if (kind == Kind.NOT || !heading.lookingAt()) {
      return Optional.empty();
    }
    return called(heading.group(heading.group(1) != null ? 1 : heading.group(2) != null ? 2 : 3));
  }

  /** Some systems put an underscore before each symbol. */
  private Optional<Function> called(String word) {
    return Optional.ofNullable(byName.get("@" + word))
        .or(
            () ->
                Optional.ofNullable(
                    word.startsWith("_") ? byName.get("@" + word.substring(1)) : null));
  }
}
