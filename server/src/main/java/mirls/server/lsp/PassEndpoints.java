package mirls.server.lsp;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.text.Workers;
import mirls.passes.check.PassRefusal;
import mirls.server.features.PassRun;
import mirls.server.toolchain.PassChoice;
import mirls.server.toolchain.ToolFailure;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** A whole pass: as text for a diff view, or as an edit that any client can preview and apply. */
record PassEndpoints(Session session) {
  private static final String APPLY = "mirls.applyPass";
  static final String PREVIEW = "mirls.previewPass";
  static final List<String> COMMANDS = List.of(APPLY, PREVIEW);

  /** Source actions light no bulb, though they are on offer everywhere. */
  static final String KIND = CodeActionKind.Source + ".runPass";

  record ReasonedEdit(Range range, String newText, String reason) {}

  record PassResult(
      int version,
      String before,
      String text,
      List<ReasonedEdit> edits,
      String title,
      String message) {}

  static List<CodeAction> actions(Snapshot snapshot, Abilities abilities, Workers workers) {
    if (!abilities.appliesEdits() || snapshot.analysis().file().dump().isPresent()) {
      return List.of();
    }
    return PassRun.offered(snapshot.analysis(), workers).stream()
        .flatMap(
            pass ->
                abilities.previewChoices().stream()
                    .map(preview -> action(snapshot.uri(), pass, preview)))
        .toList();
  }

  private static CodeAction action(String uri, String pass, boolean preview) {
    CodeAction action = new CodeAction((preview ? "Preview: " : "") + title(pass));
    action.setKind(KIND);
    action.setCommand(
        new Command(action.getTitle(), preview ? PREVIEW : APPLY, List.of(uri, pass)));
    return action;
  }

  private static String title(String pass) {
    return "Run " + pass + " on this file";
  }

  @JsonRequest("mirls/passes")
  public CompletableFuture<List<String>> passes(DocumentParams params) {
    return session
        .scheduler()
        .request(
            params.uri(),
            (snapshot, workers) -> PassRun.offered(snapshot.analysis(), workers),
            List::of);
  }

  @JsonRequest("mirls/runPass")
  public CompletableFuture<PassResult> runPass(DocumentParams params) {
    String pass = params.requiredPass();
    return session
        .scheduler()
        .requestWithProcesses(
            params.uri(),
            (snapshot, workers) -> result(snapshot, run(snapshot, pass, workers)),
            Errors.notOpen(params.uri()));
  }

  CompletableFuture<Boolean> execute(String command, String uri, String pass) {
    return session
        .scheduler()
        .requestWithProcesses(
            uri,
            (snapshot, workers) -> propose(snapshot, pass, PREVIEW.equals(command), workers),
            Errors.notOpen(uri));
  }

  /**
   * Whether an edit went to the client. Its answer is not awaited: a preview may stay open long.
   */
  private boolean propose(Snapshot snapshot, String pass, boolean preview, Workers workers) {
    try {
      if (preview && !session.abilities().previews()) {
        throw new PassRefusal("this editor cannot preview edits: use mirls run --diff");
      }
      PassRun run = run(snapshot, pass, workers);
      if (run.edits().isEmpty()) {
        session.tell(MessageType.Info, run.message());
        return false;
      }
      WorkspaceEdit edit =
          new WorkspaceEdits(snapshot, session.abilities())
              .of(title(run.title()), run.edits(), preview);
      var unused =
          session.client().applyEdit(new ApplyWorkspaceEditParams(edit, title(run.title())));
      return true;
    } catch (PassRefusal | ToolFailure refusal) {
      session.tell(MessageType.Warning, String.valueOf(refusal.getMessage()));
      return false;
    }
  }

  private PassRun run(Snapshot snapshot, String pass, Workers workers) {
    PassRun run = PassChoice.run(snapshot.analysis(), pass, session.toolchain(), workers);
    if (!run.edits().isEmpty() && !run.message().isEmpty()) {
      session.tell(MessageType.Info, run.message());
    }
    return run;
  }

  static PassResult result(Snapshot snapshot, PassRun run) {
    List<ReasonedEdit> edits =
        run.edits().stream()
            .map(
                edit ->
                    new ReasonedEdit(
                        Convert.range(run.source(), edit.span()),
                        edit.replacement(),
                        edit.reason()))
            .toList();
    return new PassResult(
        snapshot.version(),
        run.source().content(),
        run.result(),
        edits,
        run.title(),
        run.message());
  }
}
