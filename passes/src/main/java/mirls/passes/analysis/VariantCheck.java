package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.lit.Rewrites;
import mirls.passes.lit.RewrittenText;
import mirls.passes.scope.Settings;

/**
 * Checks each text that a test's {@code sed} makes of it, and puts the findings where they came
 * from.
 */
record VariantCheck(
    ParsedFile file,
    Settings settings,
    int largeUnit,
    Workers workers,
    Consumer<RuntimeException> log) {
  private record Seen(Diagnostic first, List<Integer> runLines) {}

  /** A place that has a finding as it is written gets no other of that kind. */
  List<Diagnostic> findings(Rewrites rewrites, List<Diagnostic> asWritten) {
    Map<List<Object>, Seen> found = new LinkedHashMap<>();
    rewrites
        .variants()
        .forEach(
            (variant, lines) -> {
              for (Diagnostic one : of(variant, lines)) {
                found
                    .computeIfAbsent(key(one), unused -> new Seen(one, new ArrayList<>()))
                    .runLines
                    .add(lines.iterator().next());
              }
            });
    asWritten.forEach(it -> found.remove(key(it)));
    return found.values().stream().map(it -> labelled(it, rewrites)).toList();
  }

  private List<Diagnostic> of(Rewrites.Variant variant, Set<Integer> lines) {
    RewrittenText text = RewrittenText.of(file.source(), variant).orElse(null);
    if (text == null) {
      return List.of();
    }
    ParsedFile whole = ParsedFile.parse(text.source(), file.language(), workers);
    List<RunLine> all = whole.runLines();
    ParsedFile narrowed =
        new ParsedFile(
            whole.source(),
            whole.language(),
            all.size() == file.runLines().size() ? lines.stream().map(all::get).toList() : all,
            whole.modules().stream()
                .filter(it -> it.range().start() == variant.range().start())
                .toList(),
            whole.refusal());
    return FileModules.ofVariant(narrowed, settings, largeUnit)
        .check(Report.NONE, workers, log)
        .diagnostics()
        .stream()
        // What a pass would do cannot be applied to the text as it is written.
        .filter(it -> !Set.of("fold", "hoist").contains(it.code().family()) || it.isError())
        .map(
            it ->
                new Diagnostic(
                    text.original(it.span()), it.severity(), it.code(), it.message(), it.isDoubt()))
        .toList();
  }

  private Diagnostic labelled(Seen seen, Rewrites rewrites) {
    Diagnostic first = seen.first;
    if (seen.runLines.size() == rewrites.variants().size() && rewrites.hidesAny()) {
      return first;
    }
    List<String> numbers =
        seen.runLines.stream()
            .distinct()
            .map(index -> file.runLines().get(index).span())
            .map(span -> Integer.toString(file.source().lineOf(span.start()) + 1))
            .toList();
    String message =
        first.message() + " (after sed, for the RUN line at " + Wording.oneOf(numbers) + ")";
    return new Diagnostic(first.span(), first.severity(), first.code(), message, first.isDoubt());
  }

  private static List<Object> key(Diagnostic found) {
    return List.of(found.span().start(), found.code());
  }
}
