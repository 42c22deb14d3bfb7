package mirls.server.lsp;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Diagnostic;

/**
 * Shares the actions out between LSP4E's requests. For one list, it asks once for each marker
 * around the selection, naming its diagnostic, and once for the selection, naming none.
 */
final class MarkerActions {
  /** A file outside Eclipse's workspace has no markers, so its fixes must come with the rest. */
  private final Set<String> withMarkers = ConcurrentHashMap.newKeySet();

  /** To be called in the order of the requests, as those for the markers come first. */
  void note(CodeActionParams params) {
    if (!params.getContext().getDiagnostics().isEmpty()) {
      withMarkers.add(params.getTextDocument().getUri());
    }
  }

  void forget(String uri) {
    withMarkers.remove(uri);
  }

  Predicate<CodeAction> shareOf(CodeActionParams params, SourceText source) {
    List<Diagnostic> markers = params.getContext().getDiagnostics();
    if (!markers.isEmpty()) {
      return action -> mends(action, own -> markers.stream().anyMatch(it -> isSame(it, own)));
    }
    Span selection = Convert.span(source, params.getRange());
    boolean hasMarkers = withMarkers.contains(params.getTextDocument().getUri());
    return action ->
        !hasMarkers
            || !mends(action, own -> holds(Convert.span(source, own.getRange()), selection));
  }

  private static boolean mends(CodeAction action, Predicate<Diagnostic> wanted) {
    return action.getDiagnostics() != null && action.getDiagnostics().stream().anyMatch(wanted);
  }

  /** Not by the message, to which your own LLVM's verdict may add. */
  private static boolean isSame(Diagnostic marker, Diagnostic own) {
    return marker.getRange().equals(own.getRange())
        && Objects.equals(marker.getCode(), own.getCode());
  }

  private static boolean holds(Span outer, Span inner) {
    return outer.union(inner).equals(outer);
  }
}
