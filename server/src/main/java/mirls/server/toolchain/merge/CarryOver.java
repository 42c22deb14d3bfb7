package mirls.server.toolchain.merge;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.grammar.text.Span;
import mirls.passes.check.PassRefusal;
import mirls.server.features.PassRun;
import mirls.server.toolchain.merge.Effort.Level;

/**
 * Merges, and has LLVM read the result. Where that does not mean what the print after the pass
 * does, it takes more from that print and tries again.
 */
public final class CarryOver {
  /** LLVM stops at the first function that it rejects. After so many tries, all are suspects. */
  private static final int PATIENT_TRIES = 12;

  private static final int MOST_TRIES = 16;
  private static final String FAILED = "the changes could not be carried over to your text";
  private static final String REJECTED =
      "; LLVM rejects its own print, and will not read the result";

  /** LLVM's print of a text with no pass, or else its complaint. */
  public record Reading(boolean accepted, String text) {}

  /** The remark tells of any text that is LLVM's though the pass did not change it. */
  public record Result(String text, Optional<String> remark) {}

  private final Language language;
  private final Versions<Outline> texts;
  private final List<Span> comments;
  private final Proof proof;
  private final Map<String, Effort> efforts = new LinkedHashMap<>();

  private CarryOver(Language language, Versions<String> versions, Function<String, Reading> llvm) {
    this.language = language;
    this.texts = versions.map(text -> Outline.of(text, language));
    this.comments = Comments.in(texts.user().source(), language);
    this.proof = new Proof(language, versions.after(), llvm);
  }

  public static Result of(
      Language language, String user, String before, String after, Function<String, Reading> llvm) {
    Versions<String> versions =
        new Versions<>(user, Proof.withSteadyAddresses(before), Proof.withSteadyAddresses(after));
    return versions.before().equals(versions.after())
        ? new Result(user, Optional.empty())
        : new CarryOver(language, versions, llvm).run();
  }

  private Result run() {
    ModuleMerge merge = new ModuleMerge(texts, comments);
    merge.changedParts().forEach(part -> efforts.put(part.name(), Effort.LEAST));
    for (int tries = 1; tries <= MOST_TRIES; tries++) {
      Set<String> spared = functionsFrom(Level.UNCHECKED);
      Optional<String> merged = merge.merge(efforts, Set.of());
      Optional<String> trial = spared.isEmpty() ? merged : merge.merge(efforts, spared);
      Proof.Doubt doubt =
          merged.isPresent() && trial.isPresent()
              ? proof.check(trial.get(), spared).orElse(null)
              : new Proof.Doubt(true, Map.of());
      if (doubt == null) {
        String text = merged.orElseThrow();
        return new Result(
            text, remark(text).map(remark -> spared.isEmpty() ? remark : remark + REJECTED));
      }
      if (!raise(doubt.suspects(), doubt.isRejected() && tries >= PATIENT_TRIES)) {
        break;
      }
    }
    return reprint();
  }

  /** Whether there is anything left to try. */
  private boolean raise(Map<String, Set<String>> suspects, boolean suspectsAll) {
    boolean all = suspectsAll || suspects.keySet().stream().noneMatch(efforts::containsKey);
    Level highest =
        language == Language.MIR && proof.rejectsItsOwnPrint() ? Level.UNCHECKED : Level.FUNCTION;
    Map<String, Effort> old = Map.copyOf(efforts);
    efforts.replaceAll(
        (name, effort) ->
            all || suspects.containsKey(name)
                ? effort.raised(suspects.getOrDefault(name, Set.of()), highest)
                : effort);
    return !efforts.equals(old);
  }

  private Set<String> functionsFrom(Level lowest) {
    return efforts.entrySet().stream()
        .filter(effort -> effort.getValue().level().compareTo(lowest) >= 0)
        .map(Map.Entry::getKey)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Optional<String> remark(String merged) {
    List<String> reprinted = functionsFrom(Level.FUNCTION).stream().map(Outline::label).toList();
    if (!reprinted.isEmpty()) {
      return Optional.of(
          FAILED
              + " of "
              + PassRun.listed(reprinted, ", ")
              + ": that is LLVM's print, with your comments");
    }
    return merged.equals(texts.user().source().content())
        ? Optional.of("LLVM's print differs only in numbering, order or what nothing uses")
        : Optional.empty();
  }

  private Result reprint() {
    String print = texts.after().source().content();
    // LLVM makes up IR for a file that has none, and ties that to one CPU.
    boolean isMadeUp =
        language == Language.MIR
            && !texts.user().hasIr()
            && madeUpIr(print).equals(madeUpIr(texts.before().source().content()));
    String text =
        Reprint.withComments(
            texts.user().source(),
            comments,
            isMadeUp ? print.substring(madeUpIr(print).length()) : print,
            language);
    if (proof.check(text, Set.of()).isPresent() && !proof.rejectsItsOwnPrint()) {
      throw new PassRefusal(FAILED + ", nor your comments to LLVM's print");
    }
    return new Result(
        text,
        Optional.of(
            FAILED
                + ": the whole module is LLVM's print, with your comments"
                + (proof.rejectsItsOwnPrint() ? REJECTED : "")));
  }

  private static String madeUpIr(String print) {
    return print.substring(0, print.indexOf("\n---\n") + 1);
  }
}
