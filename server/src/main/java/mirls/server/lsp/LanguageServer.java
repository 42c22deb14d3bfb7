package mirls.server.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.logging.Logger;
import mirls.passes.scope.Settings;
import mirls.server.toolchain.Toolchain;
import mirls.server.workspace.Listener;
import mirls.server.workspace.Scheduler;
import mirls.server.workspace.Threads;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;

/**
 * Serves one client. Only the methods that mirls has are registered, so any other is answered as
 * unknown, and the start does not pay for the whole protocol.
 *
 * @param flags the target that the command line names
 * @param toolchain the LLVM that it names
 * @param tablesFolder the tables that it names
 */
public record LanguageServer(
    String version,
    Settings flags,
    Optional<Toolchain> toolchain,
    Optional<Path> tablesFolder,
    Function<Listener, Scheduler> schedulers) {
  private static final Logger PROTOCOL_LOG = Logger.getLogger(RemoteEndpoint.class.getName());

  static {
    // Cancelling a request that has just been answered is routine, and would flood the log.
    PROTOCOL_LOG.setFilter(
        entry -> !String.valueOf(entry.getMessage()).startsWith("Unmatched cancel"));
  }

  /** Returns when the client exits or vanishes: true if it asked for a shutdown first. */
  public boolean serve(InputStream in, OutputStream out, PrintStream log) {
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    Runnable exit = () -> over.complete(true);
    Session session = new Session(schedulers, log);
    ExecutorService reader = Executors.newSingleThreadExecutor(Threads.named("protocol"));
    Launcher<Client> launcher =
        new StrictLauncher()
            .setLocalServices(
                List.of(
                    new LifecycleEndpoints(
                        session,
                        version,
                        Preferences.DEFAULT.withFlags(flags, toolchain, tablesFolder),
                        exit),
                    new LensEndpoints(session),
                    new StatusEndpoints(session),
                    new TargetEndpoints(session),
                    new DocumentEndpoints(session),
                    new RoleEndpoints(session),
                    new HintEndpoints(session),
                    new NavigationEndpoints(session),
                    new OutlineEndpoints(session),
                    new TokenEndpoints(session),
                    new TypingEndpoints(session),
                    new ActionEndpoints(session),
                    new CommandEndpoints(session),
                    new DumpEndpoints(session),
                    new GraphEndpoints(session),
                    new TestEndpoints(session),
                    new PassEndpoints(session)))
            .setRemoteInterface(Client.class)
            .setClassLoader(Client.class.getClassLoader())
            .setInput(in)
            .setOutput(out)
            .setExecutorService(reader)
            .setExceptionHandler(failure -> Errors.answer(failure, session))
            .create();
    session.connect(launcher.getRemoteProxy());
    var unused = launcher.startListening();
    // The one thread gets to this when it has read the end of the input.
    reader.execute(exit);
    over.join();
    session.end();
    reader.shutdown();
    return session.phase() == Session.Phase.SHUT_DOWN;
  }

  private static final class StrictLauncher extends Launcher.Builder<Client> {
    @Override
    protected MessageJsonHandler createJsonHandler() {
      return new MessageReader(getSupportedMethods());
    }
  }
}
