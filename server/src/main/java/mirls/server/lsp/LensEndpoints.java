package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.features.history.History;
import mirls.server.toolchain.PassCommand;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/**
 * A lens on each RUN line whose passes can be previewed, on a file that is not verified yet, and on
 * a test. Nothing runs until it is clicked.
 */
record LensEndpoints(Session session) {
  @JsonRequest("textDocument/codeLens")
  public CompletableFuture<List<CodeLens>> codeLens(CodeLensParams params) {
    return session
        .scheduler()
        .request(
            params.getTextDocument().getUri(),
            (snapshot, workers) ->
                History.of(snapshot.analysis())
                    .map(history -> DumpEndpoints.lenses(snapshot, history, workers))
                    .orElseGet(() -> lenses(snapshot, workers)),
            List::of);
  }

  private List<CodeLens> lenses(Snapshot snapshot, Workers workers) {
    List<CodeLens> lenses = new ArrayList<>(previews(snapshot, workers));
    if (session.saveChecks().stateOf(snapshot) == SaveChecks.State.UNVERIFIED) {
      lenses.add(
          new CodeLens(
              Convert.range(snapshot.source(), snapshot.source().line(0)),
              new Command(
                  "Unverified: verify with your LLVM", SaveChecks.COMMAND, List.of(snapshot.uri())),
              null));
    }
    lenses.addAll(new TestEndpoints(session).lenses(snapshot));
    return lenses;
  }

  private List<CodeLens> previews(Snapshot snapshot, Workers workers) {
    boolean hasLlvm = session.toolchain().isPresent();
    return PassCommand.in(snapshot.analysis().file()).stream()
        .filter(command -> hasLlvm || command.needsNoLlvm(snapshot.analysis(), workers))
        .map(
            command ->
                new CodeLens(
                    Convert.range(snapshot.source(), snapshot.source().line(command.line() - 1)),
                    new Command(
                        "Preview " + Wording.shorten(command.title()),
                        PassEndpoints.PREVIEW,
                        List.of(snapshot.uri(), command.name())),
                    null))
        .toList();
  }
}
