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
      "(gson-|org\\.(eclipse\\.(core\\.(?!resources)|equinox)|osgi\\.(service|util)|apache\\.felix)).*";

  /** The plug-in requires them, but starts a server without their classes. */
  private static final List<String> WORKBENCH =
      List.of("jface.text", "ui", "ui.workbench.texteditor", "ui.genericeditor");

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
    for (String name : WORKBENCH) {
      context.installBundle(name, bundle("Bundle-SymbolicName: org.eclipse." + name, ""));
    }
    lsp4e =
        context.installBundle(
            "lsp4e",
            bundle(
                """
                Bundle-SymbolicName: org.eclipse.lsp4e;singleton:=true
                Require-Bundle: org.eclipse.core.runtime
                Import-Package: com.google.gson
                Export-Package: org.eclipse.lsp4e.server\
                """,
                "<extension-point id='languageServer' name='x'/>",
                ProcessStreamConnectionProvider.class,
                StandInClient.class,
                FirstCheck.class));
    context.installBundle(Path.of(System.getProperty("plugin.jar")).toUri().toString());
    for (Bundle bundle : context.getBundles()) {
      bundle.start(Bundle.START_ACTIVATION_POLICY);
    }
  }

  @SuppressWarnings("unchecked") // Equinox loads its own copy of FirstCheck.
  Map.Entry<Object, String> check(Path file) throws ReflectiveOperationException {
    Object check = lsp4e.loadClass(FirstCheck.class.getName()).getConstructor().newInstance();
    return ((Function<Path, Map.Entry<Object, String>>) check).apply(file);
  }

  void stop() throws BundleException, InterruptedException {
    framework.stop();
    framework.waitForStop(0);
  }

  private static InputStream bundle(String headers, String pluginXml, Class<?>... classes)
      throws IOException {
    var bytes = new ByteArrayOutputStream();
    String text = "Manifest-Version: 1.0\nBundle-ManifestVersion: 2\n" + headers + "\n";
    var manifest = new Manifest(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try (var jar = new JarOutputStream(bytes, manifest)) {
      jar.putNextEntry(new JarEntry("plugin.xml"));
      jar.write(("<plugin>" + pluginXml + "</plugin>").getBytes(UTF_8));
      for (Class<?> type : classes) {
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
