package mirls.server.features;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;

/**
 * The user's severities, by code ({@code gep.index}) or by family ({@code gep.*}).
 *
 * @param chosen an empty value turns a diagnostic off
 */
public record Severities(Map<String, Optional<Severity>> chosen) {
  public List<Diagnostic> apply(List<Diagnostic> diagnostics) {
    return diagnostics.stream().flatMap(diagnostic -> apply(diagnostic).stream()).toList();
  }

  public Optional<Diagnostic> apply(Diagnostic found) {
    String family = found.code().family() + ".*";
    return chosen
        .getOrDefault(
            found.code().toString(), chosen.getOrDefault(family, Optional.of(found.severity())))
        .map(severity -> new Diagnostic(found.span(), severity, found.code(), found.message()));
  }
}
