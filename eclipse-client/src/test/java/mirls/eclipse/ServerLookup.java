package mirls.eclipse;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.content.IContentType;
import org.eclipse.lsp4e.server.ProcessStreamConnectionProvider;

/**
 * From a file's name to its server's command and initialization options, by way of Eclipse's
 * registries as in LSP4E. It runs inside Equinox, so only the JDK's types go in and out.
 */
public final class ServerLookup implements Function<String, Map.Entry<List<String>, Object>> {
  @Override
  public Map.Entry<List<String>, Object> apply(String fileName) {
    IContentType type = Platform.getContentTypeManager().findContentTypeFor(fileName);
    String id = element("contentTypeMapping", "contentType", type.getId()).getAttribute("id");
    try {
      var provider =
          (ProcessStreamConnectionProvider)
              element("server", "id", id).createExecutableExtension("class");
      return Map.entry(provider.startsWith, provider.getInitializationOptions(null));
    } catch (CoreException failure) {
      throw new AssertionError(failure);
    }
  }

  private static IConfigurationElement element(String name, String attribute, String value) {
    return Stream.of(
            Platform.getExtensionRegistry()
                .getConfigurationElementsFor("org.eclipse.lsp4e.languageServer"))
        .filter(one -> one.getName().equals(name) && value.equals(one.getAttribute(attribute)))
        .findFirst()
        .orElseThrow();
  }
}
