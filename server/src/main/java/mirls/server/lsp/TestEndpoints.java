package mirls.server.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.server.features.PassRun;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.lit.CheckUpdate;
import mirls.server.toolchain.lit.TestResult;
import mirls.server.toolchain.lit.UpdateScripts;
import mirls.server.workspace.Snapshot;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;

/** Running a lit test and updating its checks: as data for a client's own views, or as commands. */
record TestEndpoints(Session session) {
  private static final String RUN = "mirls.runTest";
  private static final String STOP = "mirls.stopTest";
  private static final String UPDATE = "mirls.updateChecks";
  private static final String UPDATE_TITLE = "Update checks";
  static final List<String> COMMANDS = List.of(RUN, STOP, UPDATE);

  record Failure(Range range, String message, String actual, String output) {}

  record Result(
      String status, long milliseconds, List<Failure> failures, List<String> notes, String log) {}

  /** On the first RUN line. */
  List<CodeLens> lenses(Snapshot snapshot) {
    List<RunLine> runLines = snapshot.analysis().file().runLines();
    if (runLines.isEmpty() || session.toolchain().isEmpty()) {
      return List.of();
    }
    List<Object> arguments = List.of(snapshot.uri());
    List<Command> commands = new ArrayList<>();
    commands.add(
        session.testMarks().isRunning(snapshot.uri())
            ? new Command("Stop test", STOP, arguments)
            : new Command("Run test", RUN, arguments));
    if (UpdateScripts.existFor(session.testRuns().fileOf(snapshot))) {
      commands.add(new Command(UPDATE_TITLE, UPDATE, arguments));
    }
    SourceText source = snapshot.source();
    Range line = Convert.range(source, source.line(source.lineOf(runLines.get(0).span().start())));
    return commands.stream().map(command -> new CodeLens(line, command, null)).toList();
  }

  @JsonRequest("mirls/runTest")
  public CompletableFuture<Result> runTest(DocumentParams params) {
    CompletableFuture<TestRuns.Run> run = session.testRuns().start(params.uri());
    CompletableFuture<Result> answer = run.thenApply(TestEndpoints::result);
    // Cancelling a future does not reach the one that it follows.
    var unused = answer.whenComplete((result, failure) -> run.cancel(false));
    return answer;
  }

  private static Result result(TestRuns.Run run) {
    TestResult result = run.result();
    return new Result(
        result.status().label(),
        result.elapsed().toMillis(),
        result.failures().stream()
            .map(
                it ->
                    new Failure(
                        Convert.range(run.source(), it.span()),
                        it.message(),
                        it.actual(),
                        it.output()))
            .toList(),
        result.notes(),
        result.log());
  }

  @JsonRequest("mirls/updateChecks")
  public CompletableFuture<PassEndpoints.PassResult> updateChecks(DocumentParams params) {
    return session
        .scheduler()
        .requestWithProcesses(
            params.uri(),
            (snapshot, workers) -> PassEndpoints.result(snapshot, update(snapshot, workers)),
            Errors.notOpen(params.uri()));
  }

  CompletableFuture<Boolean> execute(String command, String uri) {
    return switch (command) {
      case RUN -> CompletableFuture.completedFuture(start(uri));
      case STOP -> CompletableFuture.completedFuture(session.testMarks().stop(uri));
      default -> session.scheduler().requestWithProcesses(uri, this::propose, Errors.notOpen(uri));
    };
  }

  private boolean start(String uri) {
    try {
      session.testMarks().start(uri);
      return true;
    } catch (ToolFailure refusal) {
      return refuse(String.valueOf(refusal.getMessage()));
    }
  }

  private boolean propose(Snapshot snapshot, Workers workers) {
    if (!session.abilities().previews()) {
      return refuse("this editor cannot preview edits: use mirls test --update-checks");
    }
    try {
      PassRun update = update(snapshot, workers);
      if (update.edits().isEmpty()) {
        session.tell(MessageType.Info, update.message());
        return false;
      }
      WorkspaceEdit edit =
          new WorkspaceEdits(snapshot, session.abilities()).of(UPDATE_TITLE, update.edits(), true);
      var unused = session.client().applyEdit(new ApplyWorkspaceEditParams(edit, UPDATE_TITLE));
      return true;
    } catch (ToolFailure failure) {
      return refuse(String.valueOf(failure.getMessage()));
    }
  }

  private PassRun update(Snapshot snapshot, Workers workers) {
    TestRuns runs = session.testRuns();
    PassRun update =
        new CheckUpdate(runs.tools(), runs.timeLimit(), workers).of(runs.fileOf(snapshot));
    if (!update.edits().isEmpty() && !update.message().isEmpty()) {
      session.tell(MessageType.Info, update.message());
    }
    return update;
  }

  private boolean refuse(String reason) {
    session.tell(MessageType.Warning, reason);
    return false;
  }
}
