package mirls.passes.analysis;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.release.Release;
import mirls.passes.tables.TargetSpec;

/** The modules of one version of a file, each in its environment. */
sealed interface Modules permits FileModules, DumpSections {
  Release release();

  List<TargetSpec> targets();

  /** In source order. */
  Stream<ModuleUnits> touching(Span range, Workers workers);

  /** Of those, the ones whose text is all code, so that an edit there harms nothing. */
  Stream<ModuleUnits> editable(Span range, Workers workers);

  /** Whether a finding of a rule is one to tell the user of. */
  boolean counts(Diagnostic found);

  Report check(Report previous, Workers workers, Consumer<RuntimeException> log);

  Report addAdvice(Report report, Workers workers, Consumer<RuntimeException> log);
}
