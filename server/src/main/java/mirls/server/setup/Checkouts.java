package mirls.server.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds the checkout that holds a file. It looks at each folder once; any thread may ask. */
public final class Checkouts {
  private final Map<Path, Optional<Checkout>> byRoot = new ConcurrentHashMap<>();

  /** The innermost, by the path as it is named, or else by where its links lead. */
  public Optional<Checkout> holding(Path file) {
    return above(file.toAbsolutePath().normalize()).or(() -> resolved(file).flatMap(this::above));
  }

  private Optional<Checkout> above(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .flatMap(folder -> byRoot.computeIfAbsent(folder, Checkout::at).stream())
        .findFirst();
  }

  private static Optional<Path> resolved(Path file) {
    try {
      return Optional.of(file.toRealPath());
    } catch (IOException notOnDisk) {
      return Optional.empty();
    }
  }
}
