package mirls.eclipse;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.lsp4e.server.ProcessStreamConnectionProvider;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;

/** Runs the jar in this plug-in on Eclipse's own Java, which the manifest holds to 17 or newer. */
public final class MirlsConnection extends ProcessStreamConnectionProvider {
  /** LSP4E starts a server for each project. */
  private static final Set<ServerInput> RUNNING = ConcurrentHashMap.newKeySet();

  private volatile @Nullable ServerInput input;

  public MirlsConnection() throws IOException, URISyntaxException {
    super(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@" + unpacked("mirls.options"),
            "-jar",
            unpacked("mirls.jar"),
            "lsp"));
  }

  private static String unpacked(String entry) throws IOException, URISyntaxException {
    URL file =
        FileLocator.toFileURL(FrameworkUtil.getBundle(MirlsConnection.class).getEntry(entry));
    return URIUtil.toFile(URIUtil.toURI(file)).getPath();
  }

  /** In the background, as a busy server may not be reading. */
  static void settingsChanged() {
    for (ServerInput server : RUNNING) {
      ICoreRunnable push = monitor -> server.pushSettings();
      Job.createSystem("Sending settings to mirls", push).schedule();
    }
  }

  @Override
  public Object getInitializationOptions(@Nullable URI rootUri) {
    Map<String, Object> options = Settings.ofEclipseIni();
    options.put("lsp4e", true);
    return options;
  }

  @Override
  public void start() throws IOException {
    super.start();
    OutputStream process = super.getOutputStream();
    if (process != null) {
      ServerInput started = new ServerInput(process, Settings::ofPreferencePage);
      RUNNING.add(started);
      input = started;
    }
  }

  @Override
  public @Nullable OutputStream getOutputStream() {
    return input;
  }

  @Override
  public void stop() {
    RUNNING.removeIf(server -> server == input);
    input = null;
    super.stop();
  }
}
