package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import mirls.server.workspace.Scheduler;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A rename that takes longer than LSP4E waits. The test itself says when the time is up. */
class InlineRenameTest {
  private static final String URI = "file:///a.ll";
  private static final Position START = new Position(0, 0);
  private static final WorkspaceEdit EDIT =
      new WorkspaceEdit(Map.of(URI, List.of(new TextEdit(new Range(START, START), "x"))));

  private final List<Object> sent = new ArrayList<>();
  private final List<Runnable> timers = new ArrayList<>();
  private final CompletableFuture<WorkspaceEdit> made = new CompletableFuture<>();
  private InlineRename rename;
  private CompletableFuture<WorkspaceEdit> answer;

  @BeforeEach
  void ask() {
    Session session = new Session(Scheduler::synchronous, System.err);
    session.connect(
        (Client)
            Proxy.newProxyInstance(
                Client.class.getClassLoader(),
                new Class<?>[] {Client.class},
                (client, method, params) -> {
                  sent.add(params[0]);
                  return null;
                }));
    rename = new InlineRename(session, timers::add);
    rename.begin(
        new PrepareRenameParams(new TextDocumentIdentifier(URI), START), new CompletableFuture<>());
    rename.edited(URI);
    answer = rename.answer(rename.finish(URI).orElseThrow(), made);
  }

  @Test
  void anEditInTimeIsTheAnswer() {
    made.complete(EDIT);
    timers.forEach(Runnable::run);
    assertThat(answer).isCompletedWithValue(EDIT);
    assertThat(sent).isEmpty();
  }

  @Test
  void aLateEditFollowsAnEmptyAnswer() {
    timers.forEach(Runnable::run);
    assertThat(answer).isCompletedWithValue(new WorkspaceEdit(Map.of()));
    made.complete(EDIT);
    assertThat(sent).containsExactly(new ApplyWorkspaceEditParams(EDIT, "Rename"));
  }

  @Test
  void aLateEditIsDroppedIfTheUserHasTypedOn() {
    timers.forEach(Runnable::run);
    rename.edited(URI);
    made.complete(EDIT);
    assertThat(sent)
        .containsExactly(
            new MessageParams(
                MessageType.Warning, "Not renamed: the file has changed since the rename began"));
  }
}
