package mirls.eclipse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;

/**
 * From a file to its server's initialization options and first finding. It runs inside Equinox, so
 * only the JDK's types go in and out.
 */
public final class FirstCheck implements Function<Path, Map.Entry<Object, String>> {
  @Override
  public Map.Entry<Object, String> apply(Path file) {
    try (StandInClient client = new StandInClient(file)) {
      return Map.entry(client.options(), client.nextFinding());
    } catch (CoreException | IOException failure) {
      throw new AssertionError(failure);
    }
  }
}
