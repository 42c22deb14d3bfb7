package mirls.server.workspace;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.Diagnostic;

/** Hears what the scheduler finds. */
public interface Listener {
  /** The newest version has these diagnostics. No edit is taken until this returns. */
  void checked(Snapshot snapshot, List<Diagnostic> diagnostics);

  /** Nothing more is heard of the document. */
  void closed(String uri);

  /** A document's first check is taking long; the future completes when it is over. */
  void slow(String uri, CompletableFuture<?> over);

  /** A fault in mirls itself. */
  void failed(String uri, Throwable failure);
}
