package mirls.passes.lit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.SedScript;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** How a test changes its own text before LLVM reads it. */
public final class Rewrites {
  private static final Set<String> READERS = Set.of("llc", "opt", "lli", "clang", "llvm");
  private static final int MOST_VARIANTS = 16;

  /**
   * One text that LLVM gets.
   *
   * @param range of the module that it is made from
   */
  public record Variant(Span range, List<SedScript.Replacement> replacements) {}

  private final Map<Variant, Set<Integer>> variants = new LinkedHashMap<>();
  private final Map<Span, Word> unfollowed = new LinkedHashMap<>();
  private final Set<Span> readAsWritten = new HashSet<>();
  private final NavigableSet<Span> hidden = new TreeSet<>(Comparator.comparingInt(Span::start));

  public Rewrites(ParsedFile file) {
    if (file.runLines().stream()
        .flatMap(it -> it.words().stream())
        .map(Word::text)
        .noneMatch(Reading.REWRITING::contains)) {
      return;
    }
    Set<String> names = file.modules().stream().map(ParsedModule::name).collect(Collectors.toSet());
    Map<String, List<Reading>> readings = Reading.byModule(file.runLines(), names);
    for (ParsedModule module : file.modules()) {
      readings.getOrDefault(module.name(), List.of()).stream()
          .filter(it -> READERS.contains(it.command().tool().replaceAll("^%|[-_].*", "")))
          .forEach(it -> add(it, module.range()));
    }
    variants.keySet().forEach(it -> hidden.add(it.range));
    hidden.forEach(unfollowed::remove);
    hidden.addAll(unfollowed.keySet());
    hidden.removeAll(readAsWritten);
  }

  /** Each with the indices of the RUN lines that read it. */
  public Map<Variant, Set<Integer>> variants() {
    return variants;
  }

  /** Whether LLVM never reads the text at an offset as it is written. */
  public boolean hides(int offset) {
    Span module = hidden.floor(Span.at(offset));
    return module != null && module.touches(offset);
  }

  public boolean hidesAny() {
    return !hidden.isEmpty();
  }

  /** One for each module that cannot be checked at all. */
  public List<Diagnostic> notes() {
    return unfollowed.entrySet().stream()
        .filter(it -> hidden.contains(it.getKey()))
        .map(Map.Entry::getValue)
        .distinct()
        .map(
            tool ->
                Diagnostic.info(
                    tool.span(),
                    Code.LIT_PREPROCESSED,
                    "LLVM reads what "
                        + tool.text()
                        + " makes of this text, so mirls does not check it"))
        .toList();
  }

  private void add(Reading reading, Span module) {
    List<SedScript.Replacement> replacements = new ArrayList<>();
    for (TestCommand filter : reading.filters()) {
      List<Word> words = filter.words();
      Optional<SedScript> script =
          SedScript.of(words.subList(1, words.size()))
              .filter(unused -> filter.tool().equals("sed"));
      if (script.isEmpty()) {
        unfollowed.putIfAbsent(module, words.get(0));
        return;
      }
      replacements.addAll(script.get().replacements());
    }
    Variant variant = new Variant(module, List.copyOf(replacements));
    if (replacements.isEmpty()) {
      readAsWritten.add(module);
    } else if (variants.size() < MOST_VARIANTS || variants.containsKey(variant)) {
      variants.computeIfAbsent(variant, unused -> new TreeSet<>()).add(reading.command().line());
    } else {
      hidden.add(module);
    }
  }
}
