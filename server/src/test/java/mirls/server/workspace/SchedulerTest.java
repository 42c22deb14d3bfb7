package mirls.server.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Position;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Settings;
import org.junit.jupiter.api.Test;

/** The test runs the scheduler's tasks by hand, so every order of events is exact. */
class SchedulerTest implements Listener {
  private static final String URI = "file:///a.ll";
  private static final String TEXT = "declare void @f()\n";

  private final List<String> heard = new ArrayList<>();
  private final Deque<Runnable> checks = new ArrayDeque<>();
  private final Deque<Runnable> requests = new ArrayDeque<>();
  private final Deque<Runnable> processes = new ArrayDeque<>();
  private final Deque<Runnable> pauses = new ArrayDeque<>();
  private final Deque<Runnable> timers = new ArrayDeque<>();
  private final Scheduler scheduler =
      new Scheduler(
          checks::add,
          requests::add,
          processes::add,
          pauses::add,
          timers::add,
          new MemoryRelease(timers::add, () -> heard.add("released")),
          new WorkerPool(1),
          this);

  @Override
  public void checked(Snapshot snapshot, List<Diagnostic> diagnostics) {
    heard.add(
        "version "
            + snapshot.version()
            + (diagnostics.isEmpty()
                ? " is clean"
                : diagnostics.stream().allMatch(it -> it.severity() == Severity.HINT)
                    ? " has hints"
                    : " is broken"));
  }

  @Override
  public void closed(String uri) {
    heard.add("closed");
  }

  @Override
  public void slow(String uri, CompletableFuture<?> over) {
    heard.add("slow");
    var unused = over.thenRun(() -> heard.add("over"));
  }

  @Override
  public void failed(String uri, Throwable failure) {
    heard.add(failure.toString());
  }

  private static void run(Deque<Runnable> tasks) {
    while (!tasks.isEmpty()) {
      tasks.remove().run();
    }
  }

  private CompletableFuture<String> askForText() {
    return scheduler.request(URI, (snapshot, workers) -> snapshot.source().content(), () -> "none");
  }

  @Test
  void aBurstIsCheckedOnce() {
    scheduler.open(URI, 1, TEXT);
    scheduler.change(URI, 2, List.of(TextChange.whole("declare")));
    scheduler.change(URI, 3, List.of(TextChange.whole("declare void")));
    run(checks);
    assertThat(heard).containsExactly("version 3 is broken");
  }

  @Test
  void theHintsOfALargeFunctionFollowAPause() {
    String head =
        "# RUN: llc -mtriple=amdgcn -mcpu=gfx900\nname: f\nbody: |\n  bb.0:\n"
            + "    S_NOP 0\n".repeat(3000);
    String folds =
        "    %0:sreg_32 = S_MOV_B32 1\n    %1:sreg_32 = S_NOT_B32 %0, implicit-def dead $scc\n";
    String uri = "file:///a.mir";
    scheduler.open(uri, 1, head);
    run(checks);
    scheduler.change(uri, 2, List.of(TextChange.whole(head + folds)));
    run(checks);
    scheduler.change(uri, 3, List.of(TextChange.whole(head + folds + "\n")));
    run(checks);
    assertThat(heard)
        .containsExactly("version 1 is clean", "version 2 is clean", "version 3 is clean");
    heard.clear();
    run(pauses);
    assertThat(heard).containsExactly("version 3 has hints");
  }

  @Test
  void aRequestDoesNotWaitForACheck() {
    scheduler.open(URI, 1, TEXT);
    CompletableFuture<String> answer = askForText();
    run(requests);
    assertThat(answer).isCompletedWithValue(TEXT);
    assertThat(heard).isEmpty();
  }

  @Test
  void aProcessHoldsUpNoRequestAndDoesNotStartAfterTheEnd() {
    scheduler.open(URI, 1, TEXT);
    CompletableFuture<Boolean> save =
        scheduler.requestWithProcesses(
            URI, (snapshot, workers) -> heard.add("started"), () -> false);
    CompletableFuture<String> answer = askForText();
    run(requests);
    assertThat(answer).isCompletedWithValue(TEXT);

    scheduler.stop();
    run(processes);
    assertThat(save).isCompletedExceptionally();
    assertThat(heard).isEmpty();
  }

  @Test
  void aRequestNeverSeesALaterText() {
    scheduler.open(URI, 1, TEXT);
    CompletableFuture<String> answer = askForText();
    scheduler.change(URI, 2, List.of(TextChange.whole("")));
    run(checks);
    run(requests);
    assertThatThrownBy(answer::join).hasCauseInstanceOf(Superseded.class);
  }

  @Test
  void cancellingARequestCancelsItsWorkers() {
    scheduler.open(URI, 1, TEXT);
    AtomicReference<CompletableFuture<Boolean>> answer = new AtomicReference<>();
    AtomicReference<Workers> given = new AtomicReference<>();
    answer.set(
        scheduler.request(
            URI,
            (snapshot, workers) -> {
              workers.checkCancelled();
              given.set(workers);
              return answer.get().cancel(true);
            },
            () -> false));
    run(requests);
    assertThatThrownBy(given.get()::checkCancelled).isInstanceOf(CancellationException.class);
  }

  @Test
  void nothingIsHeardOfAClosedDocument() {
    scheduler.open(URI, 1, TEXT);
    scheduler.close(URI);
    run(checks);
    run(timers);
    assertThat(heard).containsExactly("closed");
    assertThat(askForText()).isCompletedWithValue("none");
  }

  @Test
  void aReportThatAnEditOvertookIsDropped() {
    Document document = new Document(URI, 1, TEXT, Settings.DEFAULT);
    Document.Revision first = document.newest();
    Snapshot snapshot = document.snapshot(first, new WorkerPool(1));
    document.edit(2, List.of(TextChange.whole("")));
    document.publish(first, snapshot, () -> heard.add("stale"));
    assertThat(heard).isEmpty();
  }

  @Test
  void aSlowFirstCheckIsAnnounced() {
    scheduler.open(URI, 1, TEXT);
    run(timers);
    run(checks);
    assertThat(heard).containsExactly("slow", "version 1 is clean", "over");
  }

  @Test
  void theSynchronousModeReportsEveryVersion() {
    Scheduler synchronous = Scheduler.synchronous(this);
    synchronous.open(URI, 1, TEXT);
    Position start = new Position(0, 0);
    synchronous.change(URI, 2, List.of(new TextChange(start, start, "]")));
    synchronous.configure(uri -> Settings.DEFAULT);
    assertThat(heard)
        .containsExactly("version 1 is clean", "version 2 is broken", "version 2 is broken");
  }

  @Test
  void theMemoryOfALargeFileIsReleasedOnceTheUserPauses() {
    scheduler.open(URI, 1, TEXT);
    scheduler.open("file:///large.ll", 1, " ".repeat(1 << 20));
    run(checks);
    run(timers);
    scheduler.close("file:///large.ll");
    scheduler.change(URI, 2, List.of(TextChange.whole("")));
    timers.remove().run();
    assertThat(heard).doesNotContain("released");
    run(timers);
    assertThat(heard).containsOnlyOnce("released");

    scheduler.close(URI);
    run(timers);
    assertThat(heard).containsOnlyOnce("released");
  }
}
