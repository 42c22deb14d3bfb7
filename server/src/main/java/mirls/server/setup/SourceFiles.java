package mirls.server.setup;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.passes.describe.SourcePlace;

/** Finds the source files that debug information names. */
public final class SourceFiles {
  private SourceFiles() {}

  /**
   * Where it was compiled, or else from the document's folder, as both may have been moved
   * together.
   */
  public static Optional<Path> find(SourcePlace place, Optional<Path> document) {
    try {
      Path file = Path.of(place.file());
      return Stream.of(Path.of(place.directory()).resolve(file), file)
          .map(path -> document.map(it -> it.resolveSibling(path)).orElse(path))
          .filter(path -> path.isAbsolute() && !isOnAnotherShare(path, document))
          .filter(Files::isRegularFile)
          .findFirst()
          .map(Path::normalize);
    } catch (InvalidPathException malformed) {
      return Optional.empty();
    }
  }

  /** On Windows, merely looking there would log in to a host that the file names. */
  private static boolean isOnAnotherShare(Path path, Optional<Path> document) {
    return path.toString().startsWith("\\\\")
        && !document.map(Path::getRoot).equals(Optional.ofNullable(path.getRoot()));
  }
}
