package mirls.eclipse;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.lsp4e.server.ProcessStreamConnectionProvider;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;

/** Runs the jar in this plug-in on Eclipse's own Java, which the manifest holds to 17 or newer. */
public final class MirlsConnection extends ProcessStreamConnectionProvider {
  private static final String PREFIX = "mirls.";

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

  /** Makes {@code -Dmirls.target.cpu=gfx90a} into {@code {"target": {"cpu": "gfx90a"}}}. */
  @Override
  public Object getInitializationOptions(@Nullable URI rootUri) {
    Map<String, Object> settings = new HashMap<>();
    Map<String, Map<String, Object>> groups = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(PREFIX)) {
        // Only the first dot nests: a key of severities has dots of its own.
        String[] path = name.substring(PREFIX.length()).split("\\.", 2);
        Map<String, Object> owner =
            path.length == 1 ? settings : groups.computeIfAbsent(path[0], group -> new HashMap<>());
        owner.put(path[path.length - 1], typed(System.getProperty(name)));
      }
    }
    settings.putAll(groups);
    return settings;
  }

  private static Object typed(String value) {
    return value.equals("true") || value.equals("false") ? Boolean.valueOf(value) : value;
  }
}
