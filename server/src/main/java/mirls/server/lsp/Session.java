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
  private final AtomicBoolean hasFailed = new AtomicBoolean();
  private volatile @Nullable Client client;
  private volatile Phase phase = Phase.NEW;
  private volatile Abilities abilities = Abilities.of(JsonView.MISSING);
  private volatile Preferences preferences = Preferences.DEFAULT;
  private volatile boolean trusted;

  Session(Function<Listener, Scheduler> schedulers, PrintStream log) {
    this.log = log;
    this.scheduler = schedulers.apply(new Publisher(this));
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
  }

  synchronized void prefer(Preferences chosen) {
    Preferences old = preferences;
    preferences = chosen;
    if (!chosen.analysis().target().equals(old.analysis().target())
        || !chosen.toolchain().equals(old.toolchain())) {
      saveChecks.forgetAll();
    }
    if (!chosen.equals(old)) {
      scheduler.configure(chosen.analysis());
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

  SaveChecks saveChecks() {
    return saveChecks;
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
