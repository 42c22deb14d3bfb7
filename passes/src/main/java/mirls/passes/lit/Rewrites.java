package mirls.passes.lit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.lit.Part;
import mirls.grammar.lit.RunLine;
import mirls.grammar.lit.SedScript;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** How a test changes its own text before LLVM reads it. */
public final class Rewrites {
  private static final Set<String> FILTERS =
      Set.of(
          "sed", "awk", "gawk", "grep", "egrep", "tr", "cut", "head", "tail", "perl", "m4", "cpp",
          "python", "python3", "%python", "sh", "bash");
  private static final Set<String> READERS = Set.of("llc", "opt", "lli", "clang", "llvm");
  private static final int MOST_VARIANTS = 16;

  /**
   * One text that LLVM gets.
   *
   * @param range of the module that it is made from
   */
  public record Variant(Span range, List<SedScript.Replacement> replacements) {}

  /** What a command prints. A filter that cannot be followed is its {@code blame}. */
  private record Content(Variant variant, Optional<Word> blame) {}

  private final Map<String, Content> files = new HashMap<>();
  private final Map<Variant, Set<Integer>> variants = new LinkedHashMap<>();
  private final Map<Span, Word> unfollowed = new LinkedHashMap<>();
  private final Set<Span> readAsWritten = new HashSet<>();
  private final NavigableSet<Span> hidden = new TreeSet<>(Comparator.comparingInt(Span::start));

  public Rewrites(ParsedFile file) {
    if (file.runLines().stream().flatMap(it -> it.words().stream()).noneMatch(Rewrites::isFilter)) {
      return;
    }
    for (ParsedModule module : file.modules()) {
      Content plain = new Content(new Variant(module.range(), List.of()), Optional.empty());
      files.put(module.name().isEmpty() ? "%s" : module.name(), plain);
    }
    for (int index = 0; index < file.runLines().size(); index++) {
      RunLine line = file.runLines().get(index);
      for (List<List<Word>> pipeline : line.pipelines()) {
        follow(pipeline, index);
      }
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

  private void follow(List<List<Word>> pipeline, int line) {
    Optional<Content> piped = Optional.empty();
    for (List<Word> words : pipeline) {
      List<Word> command =
          words.stream().dropWhile(it -> it.text().matches("not|--crash|env|\\w+=.*")).toList();
      if (command.isEmpty()) {
        return;
      }
      Word tool = command.get(0);
      Optional<Content> before = piped;
      Optional<Content> input = named(command).or(() -> before);
      if (isFilter(tool)) {
        piped = input.map(it -> filtered(it, command));
      } else if (tool.text().equals("cat") || tool.text().equals("cp")) {
        piped = input;
      } else {
        input.filter(unused -> isReader(tool)).ifPresent(it -> read(it, line));
        piped = Optional.empty();
      }
      for (String name : output(command)) {
        files.remove(name);
        piped.ifPresent(it -> files.put(name, it));
      }
    }
  }

  private Optional<Content> named(List<Word> command) {
    List<String> written = output(command);
    return command.stream()
        .skip(1)
        .map(it -> it.text().replaceFirst("^<", ""))
        .filter(it -> !written.contains(it) || command.get(1).text().equals("-i"))
        .flatMap(it -> Part.namesFor(it).stream())
        .filter(files::containsKey)
        .findFirst()
        .map(files::get);
  }

  private static List<String> output(List<Word> command) {
    String last = command.get(command.size() - 1).text();
    if (command.get(0).text().equals("cp")
        || (command.size() > 1 && command.get(1).text().equals("-i"))) {
      return List.of(last);
    }
    for (int index = 1; index < command.size(); index++) {
      String word = command.get(index).text();
      if (word.startsWith(">") && !word.startsWith(">&")) {
        String name = word.replaceFirst("^>+", "");
        return List.of(
            name.isEmpty() && index + 1 < command.size() ? command.get(index + 1).text() : name);
      }
    }
    return List.of();
  }

  private static Content filtered(Content input, List<Word> command) {
    Word tool = command.get(0);
    Optional<SedScript> script =
        tool.text().equals("sed")
            ? SedScript.of(command.subList(1, command.size()))
            : Optional.empty();
    List<SedScript.Replacement> all = new ArrayList<>(input.variant.replacements);
    script.ifPresent(it -> all.addAll(it.replacements()));
    return new Content(
        new Variant(input.variant.range, List.copyOf(all)),
        input.blame.or(() -> script.isPresent() ? Optional.empty() : Optional.of(tool)));
  }

  private void read(Content content, int line) {
    Variant variant = content.variant;
    if (content.blame.isPresent()) {
      unfollowed.putIfAbsent(variant.range, content.blame.get());
    } else if (variant.replacements.isEmpty()) {
      readAsWritten.add(variant.range);
    } else if (variants.size() < MOST_VARIANTS || variants.containsKey(variant)) {
      variants.computeIfAbsent(variant, unused -> new TreeSet<>()).add(line);
    } else {
      hidden.add(variant.range);
    }
  }

  private static boolean isFilter(Word tool) {
    return FILTERS.contains(tool.text());
  }

  private static boolean isReader(Word tool) {
    return READERS.contains(tool.text().replaceFirst("^(.*/|%)", "").replaceFirst("[-_].*", ""));
  }
}
