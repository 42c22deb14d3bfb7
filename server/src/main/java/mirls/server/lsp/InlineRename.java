package mirls.server.lsp;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import mirls.server.features.RenameRefusal;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps LSP4E's inline rename from harming the file. That client prepares the rename, asks for the
 * highlights, and has the user type into all of them at once. It then restores only the first, and
 * asks for the rename at the offset where it began. Unless it gets an edit within a second, it
 * writes the new name over a range of the wrong length.
 *
 * <p>So it gets no highlights, which makes the restored text the original one, and always an edit
 * in time, if only an empty one.
 */
final class InlineRename {
  private static final long PATIENCE_MILLIS = 500;
  private static final String CHANGED = "the file has changed since the rename began";

  private enum Stage {
    PREPARED,
    TYPED,
    ASKED,
    OVERTAKEN
  }

  /** One rename, from its preparation on. */
  static final class Attempt {
    private final TextDocumentPositionParams place;
    private final CompletableFuture<PrepareRenameResult> prepared;
    private volatile Stage stage = Stage.PREPARED;

    private Attempt(
        TextDocumentPositionParams place, CompletableFuture<PrepareRenameResult> prepared) {
      this.place = place;
      this.prepared = prepared;
    }

    /** An edit further up would have moved another name to the client's offset. */
    void requireSameName(PrepareRenameResult now) {
      if (!now.equals(prepared.join())) {
        throw new RenameRefusal(CHANGED);
      }
    }
  }

  private final Session session;
  private final Executor whenTimeIsUp;

  /** Only the protocol's thread uses it. */
  private @Nullable Attempt latest;

  InlineRename(Session session) {
    this(session, CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS));
  }

  InlineRename(Session session, Executor whenTimeIsUp) {
    this.session = session;
    this.whenTimeIsUp = whenTimeIsUp;
  }

  void begin(TextDocumentPositionParams place, CompletableFuture<PrepareRenameResult> prepared) {
    if (latest != null) {
      latest.stage = Stage.OVERTAKEN;
    }
    latest = new Attempt(place, prepared);
  }

  /** The cursor's own highlights are asked for alike, so this holds until the next edit. */
  boolean wouldLink(TextDocumentPositionParams place) {
    return in(place.getTextDocument().getUri(), Stage.PREPARED)
        .filter(attempt -> attempt.place.getPosition().equals(place.getPosition()))
        .isPresent();
  }

  void edited(String uri) {
    in(uri, Stage.PREPARED).ifPresent(attempt -> attempt.stage = Stage.TYPED);
    in(uri, Stage.ASKED).ifPresent(attempt -> attempt.stage = Stage.OVERTAKEN);
  }

  /** Empty for a rename in the dialog, which leaves the text alone and can show a refusal. */
  Optional<Attempt> finish(String uri) {
    Optional<Attempt> typed = in(uri, Stage.TYPED);
    typed.ifPresent(attempt -> attempt.stage = Stage.ASKED);
    in(uri, Stage.PREPARED).ifPresent(attempt -> attempt.stage = Stage.OVERTAKEN);
    return typed;
  }

  /**
   * It never fails, and is never late: a refusal is a message, and a late edit is sent after it.
   */
  CompletableFuture<WorkspaceEdit> answer(Attempt attempt, CompletableFuture<WorkspaceEdit> made) {
    WorkspaceEdit nothing = new WorkspaceEdit(Map.of());
    CompletableFuture<WorkspaceEdit> answer = new CompletableFuture<>();
    var unused =
        made.whenComplete(
            (edit, failure) -> {
              if (failure != null) {
                answer.complete(nothing);
                refuse(Errors.answer(failure, session).getMessage());
              } else if (!answer.complete(edit)) {
                sendLate(attempt, edit);
              }
            });
    whenTimeIsUp.execute(() -> answer.complete(nothing));
    return answer;
  }

  /** The client does not compare an edit's version with its own. */
  private void sendLate(Attempt attempt, WorkspaceEdit edit) {
    if (attempt.stage == Stage.ASKED) {
      var unused = session.client().applyEdit(new ApplyWorkspaceEditParams(edit, "Rename"));
    } else {
      refuse(CHANGED);
    }
  }

  private void refuse(String reason) {
    session.tell(MessageType.Warning, "Not renamed: " + reason);
  }

  private Optional<Attempt> in(String uri, Stage stage) {
    return Optional.ofNullable(latest)
        .filter(it -> it.stage == stage && it.place.getTextDocument().getUri().equals(uri));
  }
}
