package mirls.server.lsp;

import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Position;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.server.workspace.TextChange;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/** Between the protocol's types and ours. Both count columns in UTF-16 units. */
final class Convert {
  private Convert() {}

  static int offset(SourceText source, org.eclipse.lsp4j.Position position) {
    return source.offsetOf(position(position));
  }

  static Span span(SourceText source, Range range) {
    return Span.at(offset(source, range.getStart())).union(Span.at(offset(source, range.getEnd())));
  }

  static TextChange change(TextDocumentContentChangeEvent event) {
    Range range = event.getRange();
    return range == null
        ? TextChange.whole(event.getText())
        : new TextChange(position(range.getStart()), position(range.getEnd()), event.getText());
  }

  private static Position position(org.eclipse.lsp4j.Position position) {
    return new Position(position.getLine(), position.getCharacter());
  }

  static org.eclipse.lsp4j.Position position(SourceText source, int offset) {
    Position position = source.positionOf(offset);
    return new org.eclipse.lsp4j.Position(position.line(), position.column());
  }

  static Range range(SourceText source, Span span) {
    return new Range(position(source, span.start()), position(source, span.end()));
  }

  static org.eclipse.lsp4j.Diagnostic diagnostic(SourceText source, Diagnostic found) {
    DiagnosticSeverity severity =
        switch (found.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
          case HINT -> DiagnosticSeverity.Hint;
        };
    return new org.eclipse.lsp4j.Diagnostic(
        range(source, found.span()), found.message(), severity, "mirls", found.code().toString());
  }
}
