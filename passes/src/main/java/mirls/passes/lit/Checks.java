package mirls.passes.lit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckLine;
import mirls.grammar.lit.CheckLineScanner;
import mirls.grammar.lit.CheckPattern;
import mirls.grammar.lit.FileCheckCall;
import mirls.grammar.lit.Part;
import mirls.grammar.lit.SplitFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** The directives of a file, and which of them each call of FileCheck reads. */
public final class Checks {
  public record Check(CheckLine line, CheckPattern pattern) {
    public int start() {
      return line.head().start();
    }
  }

  /**
   * A call whose directives are in this file.
   *
   * @param range all of it, or one part of {@code split-file}
   */
  public record Run(FileCheckCall call, Span range) {}

  private final SourceText source;
  private final List<FileCheckCall> calls;
  private final List<Run> runs = new ArrayList<>();
  private final List<Check> all;
  private final Map<String, List<Check>> byPrefix;
  private final Map<String, List<Run>> runsByPrefix = new HashMap<>();

  public Checks(ParsedFile file) {
    source = file.source();
    calls = FileCheckCall.all(file.runLines());
    Map<String, Span> files = new HashMap<>(Map.of("%s", new Span(0, source.length())));
    for (Part part : calls.isEmpty() ? List.<Part>of() : SplitFile.parts(source, file.runLines())) {
      files.putIfAbsent(part.name(), part.range());
    }
    Set<String> comments = new HashSet<>();
    for (FileCheckCall call : calls) {
      call.checkFileNames().stream()
          .filter(files::containsKey)
          .findFirst()
          .map(files::get)
          .ifPresent(range -> add(new Run(call, range)));
      comments.addAll(call.commentPrefixes());
    }
    all =
        CheckLineScanner.all(source, runsByPrefix.keySet(), comments).stream()
            .map(line -> new Check(line, CheckPattern.of(source, line)))
            .toList();
    byPrefix = all.stream().collect(Collectors.groupingBy(it -> it.line.prefix().text()));
  }

  public SourceText source() {
    return source;
  }

  /** Those with directives in another file too. */
  public List<FileCheckCall> calls() {
    return calls;
  }

  public List<Run> runs() {
    return runs;
  }

  /** In source order. */
  public List<Check> all() {
    return all;
  }

  public List<Check> withPrefix(String prefix) {
    return byPrefix.getOrDefault(prefix, List.of());
  }

  public List<Run> runsWith(String prefix) {
    return runsByPrefix.getOrDefault(prefix, List.of());
  }

  public List<Run> runsOf(Check check) {
    return runsWith(check.line.prefix().text()).stream()
        .filter(it -> it.range.touches(check.start()))
        .toList();
  }

  /** In source order. Of several on a line, the first takes the others as its pattern. */
  public List<Check> readBy(Run run) {
    List<Check> own = new ArrayList<>();
    for (String prefix : run.call.prefixes().stream().map(Word::text).distinct().toList()) {
      List<Check> checks = withPrefix(prefix);
      own.addAll(
          checks.subList(
              countBefore(checks, run.range.start()), countBefore(checks, run.range.end())));
    }
    own.sort(Comparator.comparingInt(Check::start));
    List<Check> read = new ArrayList<>(own.size());
    for (Check check : own) {
      if (read.isEmpty() || read.get(read.size() - 1).line.span().end() <= check.start()) {
        read.add(check);
      }
    }
    return read;
  }

  /** The first directive of the line, if the offset is not before it. */
  public Optional<Check> at(int offset) {
    int first = countBefore(all, source.lineStart(source.lineOf(offset)));
    return first < all.size() && all.get(first).start() <= offset
        ? Optional.of(all.get(first))
        : Optional.empty();
  }

  public List<Check> touching(Span range) {
    int from = countBefore(all, source.lineStart(source.lineOf(range.start())));
    return all.subList(from, countBefore(all, range.end() + 1));
  }

  private void add(Run run) {
    runs.add(run);
    run.call.prefixes().stream()
        .map(Word::text)
        .distinct()
        .forEach(it -> runsByPrefix.computeIfAbsent(it, unused -> new ArrayList<>()).add(run));
  }

  private static int countBefore(List<Check> checks, int offset) {
    int low = 0;
    for (int high = checks.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (checks.get(middle).start() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
