package mirls.server.lsp;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import mirls.grammar.text.Edit;
import mirls.server.features.Preview;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.AnnotatedTextEdit;
import org.eclipse.lsp4j.ChangeAnnotation;
import org.eclipse.lsp4j.SnippetTextEdit;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Edits of one snapshot, in the form that the client takes. */
record WorkspaceEdits(Snapshot snapshot, Abilities abilities) {
  private static final String ANNOTATION = "preview";

  WorkspaceEdit of(String title, List<Edit> edits, boolean preview) {
    return preview ? previewed(title, edits) : plain(edits);
  }

  /** Sorted, since the protocol wants an insertion before a replacement at the same place. */
  private WorkspaceEdit plain(List<Edit> edits) {
    List<TextEdit> converted =
        edits.stream()
            .sorted(
                Comparator.<Edit>comparingInt(edit -> edit.span().start())
                    .thenComparingInt(edit -> edit.span().end()))
            .map(
                edit ->
                    new TextEdit(Convert.range(snapshot.source(), edit.span()), edit.replacement()))
            .toList();
    return abilities.versionedEdits()
        ? versioned(converted)
        : new WorkspaceEdit(Map.of(snapshot.uri(), converted));
  }

  private WorkspaceEdit previewed(String title, List<Edit> edits) {
    Edit whole = Preview.of(snapshot.source(), edits);
    ChangeAnnotation annotation = new ChangeAnnotation(title);
    annotation.setNeedsConfirmation(true);
    annotation.setDescription(whole.reason());
    WorkspaceEdit edit =
        versioned(
            List.of(
                new AnnotatedTextEdit(
                    Convert.range(snapshot.source(), whole.span()),
                    whole.replacement(),
                    ANNOTATION)));
    edit.setChangeAnnotations(Map.of(ANNOTATION, annotation));
    return edit;
  }

  private WorkspaceEdit versioned(List<TextEdit> edits) {
    TextDocumentEdit edit =
        new TextDocumentEdit(
            new VersionedTextDocumentIdentifier(snapshot.uri(), snapshot.version()),
            edits.stream().map(Either::<TextEdit, SnippetTextEdit>forLeft).toList());
    return new WorkspaceEdit(List.of(Either.forLeft(edit)));
  }
}
