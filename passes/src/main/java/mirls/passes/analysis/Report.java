package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Severity;
import org.jspecify.annotations.Nullable;

/** The diagnostics of one version of a file, and what the next version may reuse of them. */
public final class Report {
  public static final Report NONE = new Report(List.of(), List.of());

  private final List<Diagnostic> diagnostics;
  private final List<ModuleReport> modules;

  private final Map<DumpCheck.Key, List<Diagnostic>> sections;

  Report(List<Diagnostic> found, List<ModuleReport> modules) {
    this(found, modules, Map.of());
  }

  private Report(
      List<Diagnostic> found,
      List<ModuleReport> modules,
      Map<DumpCheck.Key, List<Diagnostic>> sections) {
    this.diagnostics = limited(found);
    this.modules = modules;
    this.sections = sections;
  }

  /** The findings of each section count from the start of its code. */
  static Report ofDump(List<Diagnostic> found, Map<DumpCheck.Key, List<Diagnostic>> sections) {
    return new Report(found, List.of(), sections);
  }

  Optional<List<Diagnostic>> section(DumpCheck.Key key) {
    return Optional.ofNullable(sections.get(key));
  }

  /** In source order, and no more than the limit. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /** Whether some of its hints are those of an earlier version; see {@link Analysis#addAdvice}. */
  public boolean awaitsAdvice() {
    return modules.stream().anyMatch(ModuleReport::awaitsAdvice);
  }

  @Nullable ModuleReport module(int index) {
    return index < modules.size() ? modules.get(index) : null;
  }

  /** The gravest are kept, so hints never crowd out an error; dropping only hints needs no word. */
  private static List<Diagnostic> limited(List<Diagnostic> found) {
    Comparator<Diagnostic> byPlace =
        Comparator.comparingInt(diagnostic -> diagnostic.span().start());
    List<Diagnostic> kept = new ArrayList<>(found);
    if (kept.size() > Limits.DIAGNOSTICS) {
      kept.sort(Comparator.comparing(Diagnostic::severity).thenComparing(byPlace));
      Diagnostic firstDropped = kept.get(Limits.DIAGNOSTICS);
      kept.subList(Limits.DIAGNOSTICS, kept.size()).clear();
      if (firstDropped.severity() != Severity.HINT) {
        kept.add(Limits.tooManyDiagnostics(firstDropped.span()));
      }
    }
    kept.sort(byPlace);
    return List.copyOf(kept);
  }
}
