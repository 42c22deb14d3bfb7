package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.server.toolchain.merge.Outline.Part;

/** Has LLVM read a merged text, and compares its print with the one after the pass. */
final class Proof {
  private static final Pattern ADDRESS = Pattern.compile("<0x\\p{XDigit}{8,}>");
  private static final Pattern BLAMED_LINE = Pattern.compile("(?:<stdin>|YAML):(\\d{1,9}):");
  private static final Pattern BLAMED_NAME =
      Pattern.compile(
          "(?m)(?<=^- function: {4}).*|(?<=in function ')[^']*|\\S+(?= has explicit property)");

  /**
   * Why a text is not confirmed.
   *
   * @param suspects the functions at fault, if known, each with its wrong keys, if known
   */
  record Doubt(boolean isRejected, Map<String, Set<String>> suspects) {}

  private final Language language;
  private final String after;
  private final Function<String, CarryOver.Reading> llvm;

  /** What a right result may mean. LLVM's print changes a little more when it is read again. */
  private final List<Meaning> goals = new ArrayList<>();

  private boolean hasReadAgain;

  Proof(Language language, String after, Function<String, CarryOver.Reading> llvm) {
    this.language = language;
    this.after = after;
    this.llvm = llvm;
    goals.add(Meaning.of(after, language));
  }

  /** LLVM prints the address of metadata that the IR does not name, which differs in each run. */
  static String withSteadyAddresses(String print) {
    Map<String, Integer> seen = new HashMap<>();
    return ADDRESS
        .matcher(print)
        .replaceAll(it -> "<0x" + seen.computeIfAbsent(it.group(), key -> seen.size()) + ">");
  }

  /** Empty if the text is right, leaving aside the spared functions. */
  Optional<Doubt> check(String merged, Set<String> spared) {
    CarryOver.Reading reading = llvm.apply(merged);
    Optional<Meaning> meaning = meaningOf(reading);
    if (!hasReadAgain && meaning.filter(it -> doubt(it, spared).isEmpty()).isEmpty()) {
      hasReadAgain = true;
      meaningOf(llvm.apply(after)).ifPresent(goals::add);
    }
    return meaning.isPresent()
        ? doubt(meaning.get(), spared)
        : Optional.of(
            new Doubt(
                true,
                blamed(reading.text(), merged)
                    .collect(Collectors.toMap(name -> name, name -> Set.of()))));
  }

  /** Known once a check has failed. */
  boolean rejectsItsOwnPrint() {
    return hasReadAgain && goals.size() == 1;
  }

  private Optional<Meaning> meaningOf(CarryOver.Reading reading) {
    return reading.accepted()
        ? Optional.of(Meaning.of(withSteadyAddresses(reading.text()), language))
        : Optional.empty();
  }

  private Optional<Doubt> doubt(Meaning meaning, Set<String> spared) {
    Map<String, Set<String>> wrong = new HashMap<>();
    for (String function : meaning.functions().keySet()) {
      goals.stream()
          .map(goal -> goal.differences(function, meaning))
          .min(Comparator.comparingInt(Set::size))
          .filter(keys -> !keys.isEmpty() && !spared.contains(function))
          .ifPresent(keys -> wrong.put(function, keys));
    }
    boolean isRight =
        wrong.isEmpty() && goals.stream().anyMatch(goal -> goal.rest().equals(meaning.rest()));
    return isRight ? Optional.empty() : Optional.of(new Doubt(false, wrong));
  }

  private Stream<String> blamed(String complaint, String merged) {
    Matcher name = BLAMED_NAME.matcher(complaint);
    if (name.find()) {
      return Stream.of(Outline.machineName(name.group()));
    }
    Matcher line = BLAMED_LINE.matcher(complaint);
    if (!line.find()) {
      return Stream.empty();
    }
    Outline outline = Outline.of(merged, language);
    int offset = outline.source().lineEnd(Math.max(0, Integer.parseInt(line.group(1)) - 1));
    return outline.parts().values().stream()
        .filter(part -> part.span().touches(offset))
        .map(Part::name);
  }
}
