package mirls.eclipse;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.texteditor.ITextEditorExtension2;
import org.jspecify.annotations.Nullable;

/** Takes over TM4E's command in MIR, as TM4E knows only one kind of comment for a whole file. */
public final class ToggleComment extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    ITextEditor editor = Adapters.adapt(HandlerUtil.getActiveEditor(event), ITextEditor.class);
    if (editor instanceof ITextEditorExtension2 guarded
        && guarded.validateEditorInputState()
        && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection) {
      IRewriteTarget target = editor.getAdapter(IRewriteTarget.class);
      // One step to undo.
      target.beginCompoundChange();
      try {
        toggle(target.getDocument(), selection);
      } catch (BadLocationException outside) {
        throw new ExecutionException("The selection is outside the text", outside);
      } finally {
        target.endCompoundChange();
      }
    }
    return null;
  }

  private static void toggle(IDocument document, ITextSelection selection)
      throws BadLocationException {
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < document.getNumberOfLines(); line++) {
      IRegion region = document.getLineInformation(line);
      lines.add(document.get(region.getOffset(), region.getLength()));
    }
    for (MirComments.Change change :
        MirComments.toggle(lines, selection.getStartLine(), selection.getEndLine())) {
      document.replace(
          document.getLineOffset(change.line()) + change.column(), change.length(), change.text());
    }
  }
}
