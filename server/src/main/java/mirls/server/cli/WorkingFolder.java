package mirls.server.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** A CI service knows a file by its path from the checkout, which is where its jobs run. */
final class WorkingFolder {
  static final Path PATH = Path.of("").toAbsolutePath();

  private WorkingFolder() {}

  /** With forward slashes. Empty for a file that lies elsewhere. */
  static Optional<String> pathTo(String name) {
    File file = new File(name).getAbsoluteFile();
    return Optional.of(PATH.toUri().relativize(file.toURI().normalize()))
        .filter(uri -> !uri.isAbsolute())
        .map(uri -> uri.getPath());
  }
}
