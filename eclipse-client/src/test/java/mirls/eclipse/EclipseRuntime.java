package mirls.eclipse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.eclipse.lsp4e.server.ProcessStreamConnectionProvider;
import org.eclipse.osgi.launch.Equinox;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;

/** Eclipse's real runtime, without a workbench, with the built plug-in and a stand-in for LSP4E. */
final class EclipseRuntime {
  private static final String RUNTIME_JAR =
      "org\\.(eclipse\\.(core|equinox)|osgi\\.(service|util)|apache\\.felix)\\..*";
  private static final String LSP4E_MANIFEST =
      """
      Manifest-Version: 1.0
      Bundle-ManifestVersion: 2
      Bundle-SymbolicName: org.eclipse.lsp4e;singleton:=true
      Require-Bundle: org.eclipse.core.runtime
      Export-Package: org.eclipse.lsp4e.server
      """;

  private final Equinox framework;
  private final Bundle lsp4e;

  EclipseRuntime(Path storage) throws BundleException, IOException {
    framework =
        new Equinox(
            Map.of(
                "org.osgi.framework.storage", storage.toString(), "osgi.instance.area", "@none"));
    framework.start();
    BundleContext context = framework.getBundleContext();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (new File(entry).getName().matches(RUNTIME_JAR)) {
        context.installBundle(Path.of(entry).toUri().toString());
      }
    }
    lsp4e = context.installBundle("lsp4e", standIn());
    context.installBundle(Path.of(System.getProperty("plugin.jar")).toUri().toString());
    for (Bundle bundle : context.getBundles()) {
      bundle.start(Bundle.START_ACTIVATION_POLICY);
    }
  }

  @SuppressWarnings("unchecked") // Equinox loads its own copy of ServerLookup.
  Map.Entry<List<String>, Object> serverFor(String fileName) throws ReflectiveOperationException {
    Object lookup = lsp4e.loadClass(ServerLookup.class.getName()).getConstructor().newInstance();
    return ((Function<String, Map.Entry<List<String>, Object>>) lookup).apply(fileName);
  }

  void stop() throws BundleException, InterruptedException {
    framework.stop();
    framework.waitForStop(0);
  }

  private static InputStream standIn() throws IOException {
    var bytes = new ByteArrayOutputStream();
    var manifest = new Manifest(new ByteArrayInputStream(LSP4E_MANIFEST.getBytes(UTF_8)));
    try (var jar = new JarOutputStream(bytes, manifest)) {
      jar.putNextEntry(new JarEntry("plugin.xml"));
      jar.write("<plugin><extension-point id='languageServer' name='x'/></plugin>".getBytes(UTF_8));
      for (Class<?> type : List.of(ProcessStreamConnectionProvider.class, ServerLookup.class)) {
        String name = type.getName().replace('.', '/') + ".class";
        jar.putNextEntry(new JarEntry(name));
        try (InputStream in = type.getResourceAsStream("/" + name)) {
          in.transferTo(jar);
        }
      }
    }
    return new ByteArrayInputStream(bytes.toByteArray());
  }
}
