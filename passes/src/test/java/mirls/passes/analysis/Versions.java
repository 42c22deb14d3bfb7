package mirls.passes.analysis;

import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Change;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;

/** Takes a file from one version to the next, as the server does. */
final class Versions {
  private Versions() {}

  static ParsedFile apply(ParsedFile file, Edit edit) {
    Span span = edit.span();
    return file.update(
        file.source().replace(span, edit.replacement()),
        new Change(span.start(), span.end(), span.start() + edit.replacement().length()),
        Workers.INLINE);
  }

  /** What takes an edit back, given the file before it. */
  static Edit undo(ParsedFile file, Edit edit) {
    int start = edit.span().start();
    return new Edit(
        new Span(start, start + edit.replacement().length()),
        file.source().slice(edit.span()),
        "undo");
  }

  static Report check(ParsedFile file, Report previous, int largeUnit) {
    Analysis analysis = new Analysis(file, Settings.DEFAULT, largeUnit);
    return analysis.addAdvice(
        analysis.check(previous, Workers.INLINE, Checked::rethrow),
        Workers.INLINE,
        Checked::rethrow);
  }
}
