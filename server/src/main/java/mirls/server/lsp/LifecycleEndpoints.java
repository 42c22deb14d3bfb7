package mirls.server.lsp;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.jspecify.annotations.Nullable;

/** Start, settings and end. */
final class LifecycleEndpoints {
  private static final String SECTION = "mirls";
  private static final String SETTINGS_CHANGED = "workspace/didChangeConfiguration";

  /** Only an initialization option: a workspace's own settings must not grant it trust. */
  private static final String TRUST = "workspaceTrusted";

  /** By URI, the choices that the client has kept from earlier sessions. */
  private static final String FILE_TARGETS = "fileTargets";

  private final Session session;
  private final ServerInfo info;
  private final Runnable exit;

  /** The command line's flags, overridden by the initialization options. */
  private volatile Preferences initial;

  private volatile JsonView initialOptions = JsonView.MISSING;
  private volatile JsonView lastSection = JsonView.MISSING;

  LifecycleEndpoints(Session session, String version, Preferences flags, Runnable exit) {
    this.session = session;
    this.info = new ServerInfo("mirls", version);
    this.exit = exit;
    this.initial = flags;
  }

  /** Takes plain JSON: binding every client capability to its class would slow the start. */
  @JsonRequest("initialize")
  public CompletableFuture<InitializeResult> initialize(JsonObject json) {
    JsonView params = JsonView.of(json);
    JsonView options = params.at("initializationOptions");
    JsonView trust = options.at(TRUST).or(options.at(SECTION, TRUST));
    session.start(
        Abilities.of(params.at("capabilities"), options), !trust.exists() || trust.isTrue());
    initialOptions = options.at(SECTION).or(options);
    initial = initial.with(initialOptions, this::complain);
    session.testRuns().configure(initialOptions, JsonView.MISSING, this::complain);
    JsonView targets = options.at(FILE_TARGETS).or(options.at(SECTION, FILE_TARGETS));
    targets.keys().forEach(uri -> session.targets().choose(uri, targets.at(uri)));
    session.prefer(initial);
    var unused =
        params
            .at("processId")
            .integer()
            .flatMap(ProcessHandle::of)
            .map(client -> client.onExit().thenRun(exit));
    return CompletableFuture.completedFuture(new InitializeResult(Capabilities.offered(), info));
  }

  @JsonNotification("initialized")
  public void initialized(InitializedParams params) {
    if (session.abilities().registersConfiguration()) {
      Registration changes = new Registration("mirls.settings", SETTINGS_CHANGED);
      var unused = session.client().register(new RegistrationParams(List.of(changes)));
    }
    askForSettings();
  }

  @JsonNotification(SETTINGS_CHANGED)
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    JsonView section = JsonView.of(params.getSettings()).at(SECTION);
    if (section.exists()) {
      configure(section);
    } else {
      askForSettings();
    }
  }

  private void askForSettings() {
    if (session.abilities().answersConfiguration()) {
      ConfigurationItem item = new ConfigurationItem();
      item.setSection(SECTION);
      var unused =
          session
              .client()
              .configuration(new ConfigurationParams(List.of(item)))
              .thenAccept(sections -> configure(JsonView.of(sections.get(0))));
    }
  }

  private void configure(JsonView section) {
    // A client may tell of one change twice, and of changes to settings that are not ours.
    Consumer<String> complain = section.equals(lastSection) ? saidBefore -> {} : this::complain;
    lastSection = section;
    Preferences chosen = initial.with(section, complain);
    session.testRuns().configure(section, initialOptions, complain);
    boolean changed = !chosen.equals(session.preferences());
    session.prefer(chosen);
    if (changed) {
      session.refreshViews();
    }
  }

  private void complain(String message) {
    session.tell(MessageType.Warning, message);
  }

  @JsonRequest("shutdown")
  public CompletableFuture<@Nullable Object> shutdown() {
    session.shutDown();
    return CompletableFuture.completedFuture(null);
  }

  @JsonNotification("exit")
  public void exit() {
    exit.run();
  }
}
