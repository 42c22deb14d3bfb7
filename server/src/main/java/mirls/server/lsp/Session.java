package mirls.server.lsp;

import java.io.PrintStream;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import mirls.server.toolchain.Toolchain;
import mirls.server.workspace.Listener;
import mirls.server.workspace.Scheduler;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** What the endpoints share: the client, its settings and the scheduler. */
final class Session {
  enum Phase {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Scheduler scheduler;
  private final PrintStream log;
  private final SaveChecks saveChecks = new SaveChecks(this);
  private final TestRuns testRuns = new TestRuns(this);
  private final TestMarks testMarks = new TestMarks(this);
  private final ChosenTargets targets = new ChosenTargets(this);
  private final ShownFiles shownFiles = new ShownFiles(this);
  private final Demangling demangling = new Demangling(this);
  private final InlineRename inlineRename = new InlineRename(this);
  private final MarkerActions markerActions = new MarkerActions();
  private final DocumentSettings settings;
  private final AtomicBoolean hasFailed = new AtomicBoolean();
  private volatile @Nullable Client client;
  private volatile Phase phase = Phase.NEW;
  private volatile Abilities abilities = Abilities.of(JsonView.MISSING, JsonView.MISSING);
  private volatile Preferences preferences = Preferences.DEFAULT;
  private volatile boolean trusted;

  Session(Function<Listener, Scheduler> schedulers, PrintStream log) {
    this.log = log;
    this.scheduler = schedulers.apply(new Publisher(this));
    this.settings = new DocumentSettings(this, scheduler.processes());
    scheduler.configure(settings::of);
  }

  void connect(Client connected) {
    client = connected;
  }

  void start(Abilities declared, boolean workspaceTrusted) {
    if (phase != Phase.NEW) {
      throw Errors.of(ResponseErrorCode.InvalidRequest, "the server is already initialized");
    }
    abilities = declared;
    trusted = workspaceTrusted;
    phase = Phase.RUNNING;
  }

  void shutDown() {
    scheduler().stop();
    phase = Phase.SHUT_DOWN;
  }

  /** A client may leave without a shutdown, and what waits for a thread must not start then. */
  void end() {
    scheduler.stop();
    testRuns.end();
    shownFiles.delete();
  }

  synchronized void prefer(Preferences chosen) {
    Preferences old = preferences;
    preferences = chosen;
    if (!chosen.analysis().target().equals(old.analysis().target())
        || !chosen.toolchain().equals(old.toolchain())) {
      saveChecks.forgetAll();
    }
    if (chosen.equals(old)) {
      lookAtTheDisk();
    } else {
      settings.lookAtTheDisk();
      scheduler.configure(settings::of);
    }
  }

  /** Checks again the documents for which the tables, the user's LLVM or a checkout has changed. */
  synchronized void lookAtTheDisk() {
    settings.lookAtTheDisk();
    reconsider();
  }

  void reconsider() {
    if (scheduler.reconsider()) {
      refreshViews();
    }
  }

  /** Has the client ask again for what it shows within the text. */
  void refreshViews() {
    if (abilities.refreshesHints()) {
      var unused = client().refreshInlayHints();
    }
    refreshLenses();
  }

  void refreshLenses() {
    if (abilities.refreshesLenses()) {
      var unused = client().refreshCodeLenses();
    }
  }

  /** Refuses before {@code initialize} and after {@code shutdown}. */
  Scheduler scheduler() {
    return switch (phase) {
      case NEW -> throw Errors.of(ResponseErrorCode.ServerNotInitialized, "initialize comes first");
      case SHUT_DOWN ->
          throw Errors.of(ResponseErrorCode.InvalidRequest, "the server is shut down");
      case RUNNING -> scheduler;
    };
  }

  Client client() {
    return Objects.requireNonNull(client);
  }

  Phase phase() {
    return phase;
  }

  Abilities abilities() {
    return abilities;
  }

  Preferences preferences() {
    return preferences;
  }

  /** The user's LLVM, if they named one and trust the workspace. */
  Optional<Toolchain> toolchain() {
    return preferences.toolchain().filter(named -> trusted);
  }

  boolean isTrusted() {
    return trusted;
  }

  DocumentSettings settings() {
    return settings;
  }

  ChosenTargets targets() {
    return targets;
  }

  Demangling demangling() {
    return demangling;
  }

  InlineRename inlineRename() {
    return inlineRename;
  }

  MarkerActions markerActions() {
    return markerActions;
  }

  ShownFiles shownFiles() {
    return shownFiles;
  }

  SaveChecks saveChecks() {
    return saveChecks;
  }

  TestRuns testRuns() {
    return testRuns;
  }

  TestMarks testMarks() {
    return testMarks;
  }

  void tell(MessageType type, String message) {
    client().showMessage(new MessageParams(type, message));
  }

  /** The user hears of the first fault only, as it would recur on every keystroke. */
  void failed(String subject, Throwable failure) {
    log.println("mirls: internal error in " + subject);
    failure.printStackTrace(log);
    if (!hasFailed.getAndSet(true)) {
      String cause =
          failure instanceof OutOfMemoryError
              ? "mirls ran out of memory (give Java more with -Xmx)"
              : "mirls met an internal error (see its log)";
      tell(MessageType.Warning, cause + "; results may be missing for " + subject);
    }
  }
}
