package mirls.server.toolchain.merge;

import java.util.ArrayList;
import java.util.Set;
import java.util.List;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.function.Function;
import java.util.Map;
import java.util.HashMap;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.server.features.PassRun;
import mirls.grammar.text.Span;
import java.util.Objects;
import mirls.server.toolchain.merge.Outline.Part;

/**
 * Merges, and has LLVM read the result. Where that does not mean what the print after the pass
 * does, it takes more from that print and tries again.
 */
public final class CarryOver {
  /** LLVM stops at the first function that it rejects. After so many tries, all are suspects. */
  private static final int PATIENT_TRIES = 12;

  private static final int MOST_TRIES = 16;
  private static final Pattern ADDRESS = Pattern.compile("<0x\\p{XDigit}{8,}>");
private static final Pattern BLAMED_LINE = Pattern.compile("(?:<stdin>|YAML):(\\d{1,9}):");
  private static final Pattern BLAMED_NAME = Pattern.compile("(?m)^- function: +(.*)|in function '([^']*)'");

  /** LLVM's print of a text with no pass, or else its complaint. */
  public record Reading(boolean accepted, String text) {}

  /** The remark tells of any text that is LLVM's though the pass did not change it. */
  public record Result(String text, Optional<String> remark) {}

  private final Language language;
  private final Function<String, Reading> llvm;
  private final Versions<Outline> texts;
  private final List<Span> comments;

  /** What a right result may mean. LLVM's print changes a little more when it is read again. */
  private final List<Meaning> goals = new ArrayList<>();

  private CarryOver(Language language, Versions<String> versions, Function<String, Reading> llvm) {
    this.language = language;
    this.llvm = llvm;
    this.texts = versions.map(text -> Outline.of(text, language));
    this.comments = Comments.in(texts.user().source(), language);
    goals.add(Meaning.of(versions.after(), language));
  }

  public static Result of(Language language, String user, String before, String after, Function<String, Reading> llvm) {
    Versions<String> versions = new Versions<>(user, withSteadyAddresses(before), withSteadyAddresses(after));
return versions.before().equals(versions.after()) ? new Result(user, Optional.empty()) : new CarryOver(language, versions, llvm).run();
  }

  private Result run() {
    ModuleMerge merge = new ModuleMerge(texts, comments);
    List<Part> changed = merge.changedFunctions();
    Map<String, Effort> efforts = new HashMap<>();
    changed.forEach(function -> efforts.put(function.name(), Effort.LEAST));
    for (int tries = 1; tries <= MOST_TRIES; tries++) {
      String merged = merge.merge(efforts);
      Reading reading = llvm.apply(merged);
      Optional<Meaning> meaning = meaningOf(reading);
      if (tries == 1 && meaning.filter(this::isRight).isEmpty()) {
 meaningOf(llvm.apply(texts.after().source().content())).ifPresent(goals::add);
}
      if (meaning.filter(this::isRight).isPresent()) {
        return new Result(merged, remark(merged, changed, efforts));
      }
      Map<String, Set<String>> suspects = meaning.map(this::wrongKeys).orElseGet(() -> blamed(reading.text(), merged));
      if (!raise(efforts, suspects, meaning.isEmpty() && tries >= PATIENT_TRIES)) {
        break;
      }
    }
    return reprint();
}

private Optional<Meaning> meaningOf(Reading reading) {
return reading.accepted() ? Optional.of(Meaning.of(withSteadyAddresses(reading.text()), language)) : Optional.empty();
}

/** LLVM prints the address of metadata that the IR does not name, which differs in each run. */
private static String withSteadyAddresses(String print) {
Map<String, Integer> seen = new HashMap<>();
return ADDRESS.matcher(print).replaceAll(it -> "<0x" + seen.computeIfAbsent(it.group(), key -> seen.size()) + ">");
}

  /** Whether there is anything left to try. */
  private static boolean raise(Map<String, Effort> efforts, Map<String, Set<String>> suspects, boolean suspectsAll) {
    boolean all = suspectsAll || suspects.keySet().stream().noneMatch(efforts::containsKey);
    Map<String, Effort> old = Map.copyOf(efforts);
    efforts.replaceAll((name, effort) -> all || suspects.containsKey(name) ? effort.raised(suspects.getOrDefault(name, Set.of())) : effort);
    return !efforts.equals(old);
  }

  private boolean isRight(Meaning meaning) {
    return wrongKeys(meaning).isEmpty() && goals.stream().anyMatch(goal -> goal.rest().equals(meaning.rest()));
  }

  private Map<String, Set<String>> wrongKeys(Meaning meaning) {
    Map<String, Set<String>> wrong = new HashMap<>();
    for (String function : meaning.functions().keySet()) {
      goals.stream()
          .map(goal -> goal.differences(function, meaning))
          .min(Comparator.comparingInt(Set::size))
          .filter(keys -> !keys.isEmpty())
          .ifPresent(keys -> wrong.put(function, keys));
    }
    return wrong;
  }

  private Map<String, Set<String>> blamed(String complaint, String merged) {
    Matcher name = BLAMED_NAME.matcher(complaint);
    if (name.find()) {
      return Map.of(Outline.machineName(Objects.requireNonNullElse(name.group(1), name.group(2))), Set.of());
    }
    Matcher line = BLAMED_LINE.matcher(complaint);
    if (!line.find()) {
      return Map.of();
    }
    Outline outline = Outline.of(merged, language);
    int offset = outline.source().lineEnd(Math.max(0, Integer.parseInt(line.group(1)) - 1));
    return outline.parts().values().stream().filter(part -> part.span().touches(offset)).collect(Collectors.toMap(Part::name, part -> Set.of()));
  }

  private Optional<String> remark(String merged, List<Part> changed, Map<String, Effort> efforts) {
    if (merged.equals(texts.user().source().content())) {
      return Optional.of("LLVM's print differs only in numbering, order or what nothing uses");
    }
    List<String> reprinted =
        changed.stream().filter(part -> efforts.getOrDefault(part.name(), Effort.LEAST).isWholeFunction()).map(Part::label).toList();
    return reprinted.isEmpty()
        ? Optional.empty()
        : Optional.of("the changes could not be carried over to your text of " + PassRun.listed(reprinted, ", ") + ": that is LLVM's print, with your comments");
  }

  private Result reprint() {
    String print = texts.after().source().content();
    // LLVM makes up IR for a file that has none, and ties that to one CPU.
    boolean isMadeUp = language == Language.MIR && !texts.user().hasIr() && madeUpIr(print).equals(madeUpIr(texts.before().source().content()));
    return new Result(
        Reprint.withComments(texts.user().source(), comments, isMadeUp ? print.substring(madeUpIr(print).length()) : print, language),
        Optional.of(
            "the changes could not be carried over to your text: the whole module is LLVM's print, with your comments"
                + (goals.size() == 1 ? ", and LLVM rejects its own print" : "")));
  }

  private static String madeUpIr(String print) {
    return print.substring(0, print.indexOf("\n---\n") + 1);
  }
}
