package mirls.server.features;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.passes.lit.ExpectedErrors;

/**
 * The user's severities, by code ({@code gep.index}) or by family ({@code gep.*}).
 *
 * @param chosen an empty value turns a diagnostic off
 */
public record Severities(Map<String, Optional<Severity>> chosen) {
  public static final Severities USUAL = new Severities(Map.of());
  public static final String CHOICES = "error, warning, info, hint or off";

  /** What a word of {@link #CHOICES} stands for; empty for any other word. */
  public static Optional<Optional<Severity>> named(String word) {
    Optional<Severity> severity =
        Stream.of(Severity.values()).filter(it -> it.label().equals(word)).findFirst();
    return severity.isPresent() || word.equals("off") ? Optional.of(severity) : Optional.empty();
  }

  /** Weaker ones count only for the codes that these name neither singly nor by family. */
  public Severities over(Severities weaker) {
    Map<String, Optional<Severity>> both = new HashMap<>(weaker.chosen);
    both.keySet().removeIf(code -> chosen.containsKey(code.replaceFirst("\\..*", ".*")));
    both.putAll(chosen);
    return new Severities(Map.copyOf(both));
  }

  /** What a test expects is never raised again. */
  public Optional<Diagnostic> apply(Diagnostic found) {
    String family = found.code().family() + ".*";
    return chosen
        .getOrDefault(
            found.code().toString(), chosen.getOrDefault(family, Optional.of(found.severity())))
        .map(
            severity ->
                severity.compareTo(found.severity()) < 0 && ExpectedErrors.isExpected(found)
                    ? found
                    : new Diagnostic(found.span(), severity, found.code(), found.message()));
  }
}
