package mirls.passes.lit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;

/** Marks the CHECK lines that FileCheck never reads, so that a test passes without testing. */
public final class DeadDirectives {
  private DeadDirectives() {}

  public static List<Diagnostic> in(ParsedFile file, Checks checks) {
    CheckPrefixes prefixes = CheckPrefixes.of(file.runLines());
    if (prefixes.named().isEmpty() || !prefixes.complete()) {
      return List.of();
    }
    List<String> live =
        prefixes.named().keySet().stream()
            .flatMap(
                prefix ->
                    Stream.concat(Stream.of(""), CheckPrefixes.SUFFIXES.stream())
                        .map(prefix::concat))
            .toList();
    List<Directive> dead =
        Directive.all(file.source()).stream()
            .filter(it -> !prefixes.reads(it) && checks.at(it.word().start()).isEmpty())
            .toList();
    Map<String, Long> counts =
        dead.stream()
            .collect(
                Collectors.groupingBy(
                    it -> CheckPrefixes.prefixOf(it.word().text()), Collectors.counting()));
    Set<String> reported = new HashSet<>();
    List<Diagnostic> found = new ArrayList<>();
    for (Directive directive : dead) {
      String word = directive.word().text();
      String prefix = CheckPrefixes.prefixOf(word);
      Span span = directive.word().span();
      if (!directive.hasColon()) {
        if (!prefix.equals(word) && prefixes.named().containsKey(prefix)) {
          found.add(
              Diagnostic.warning(
                  span,
                  Code.LIT_MISSPELT_DIRECTIVE,
                  "expected a ':' right after " + word + "; FileCheck skips this line"));
        }
      } else if (reported.add(prefix)) {
        // A prefix on many lines is no slip of the fingers, however near it is to another.
        Optional<String> meant =
            counts.getOrDefault(prefix, 0L) > 1 ? Optional.empty() : meant(word, live);
        if (meant.isPresent()) {
          found.add(
              Diagnostic.warning(
                  span,
                  Code.LIT_MISSPELT_DIRECTIVE,
                  "FileCheck skips this line; did you mean '" + meant.get() + "'?"));
        } else if (!prefix.equals(word) || prefix.startsWith("CHECK")) {
          found.add(
              Diagnostic.warning(
                  span,
                  Code.LIT_UNUSED_PREFIX,
                  "no RUN line uses the prefix " + prefix + ", so FileCheck skips its lines"));
        } else {
          reported.remove(prefix);
        }
      }
    }
    return found;
  }

  /** Prefixes that differ in a digit, such as GFX9 and GFX10, are different prefixes. */
  private static Optional<String> meant(String word, List<String> live) {
    return word.length() < 5 || !Character.isUpperCase(word.charAt(1))
        ? Optional.empty()
        : Spelling.nearest(word, live)
            .filter(near -> near.replaceAll("\\D", "").equals(word.replaceAll("\\D", "")));
  }
}
