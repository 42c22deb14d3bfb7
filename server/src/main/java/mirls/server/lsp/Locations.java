package mirls.server.lsp;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** The paths that a client names, which may be none on this machine. */
final class Locations {
  private Locations() {}

  static Optional<Path> ofName(String name) {
    try {
      return Optional.of(Path.of(name));
    } catch (InvalidPathException malformed) {
      return Optional.empty();
    }
  }

  /** Empty for an unsaved buffer. */
  static Optional<Path> ofUri(String uri) {
    try {
      return uri.startsWith("file:")
          ? Optional.of(Path.of(URI.create(URI.create(uri).toASCIIString())))
          : Optional.empty();
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  static String fileName(String uri) {
    String name = uri.substring(uri.lastIndexOf('/') + 1);
    try {
      return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException malformed) {
      return name;
    }
  }
}
