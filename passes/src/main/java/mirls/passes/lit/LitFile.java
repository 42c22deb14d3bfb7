package mirls.passes.lit;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.lit.Script;
import mirls.grammar.text.Diagnostic;
import mirls.passes.scope.Lazy;

/** One version of a file as a test. Each part is worked out when it is first asked for. */
public final class LitFile {
  private final ParsedFile file;
  private final Lazy<Checks> checks = new Lazy<>();
  private final Lazy<Rewrites> rewrites = new Lazy<>();
  private final Lazy<CheckedFunctions> functions = new Lazy<>();

  public LitFile(ParsedFile file) {
    this.file = file;
  }

  public Checks checks() {
    return checks.get(() -> new Checks(file));
  }

  public Rewrites rewrites() {
    return rewrites.get(() -> new Rewrites(file));
  }

  public CheckedFunctions functions() {
    return functions.get(() -> new CheckedFunctions(file, checks()));
  }

  public List<Slip> findings(KnownNames names) {
    if (file.runLines().isEmpty()) {
      return List.of();
    }
    List<Diagnostic> dead = DeadDirectives.in(file, checks());
    List<Slip> withoutFixes =
        Stream.of(
                Script.of(file.source()).problems(),
                rewrites().notes(),
                dead,
                RefusedChecks.in(checks(), dead))
            .flatMap(List::stream)
            .map(Slip::of)
            .toList();
    return Stream.of(withoutFixes, UnknownOptions.in(names), UnknownOpcodes.in(checks(), names))
        .flatMap(List::stream)
        .toList();
  }
}
