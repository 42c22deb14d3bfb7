package mirls.server.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the project files in the folders above a file, and reads each once. Any thread may ask. */
public final class ProjectFiles {
  private static final int LARGEST = 1 << 20;

  /** What is on the disk: a text, or why it cannot be had. */
  private record Content(String text, String problem) {}

  private record Known(Content content, ProjectFile file) {}

  private final Consumer<ProjectFile> onRead;
  private final Map<Path, Optional<Known>> byFolder = new HashMap<>();

  /** The listener hears of each file once, and again whenever its text has changed. */
  public ProjectFiles(Consumer<ProjectFile> onRead) {
    this.onRead = onRead;
  }

  /** The file need not exist. A nearer project file wins over one further up. */
  public synchronized Choices choicesFor(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return Stream.iterate(absolute.getParent(), Objects::nonNull, Path::getParent)
        .flatMap(
            folder ->
                byFolder.computeIfAbsent(folder, it -> known(it, contentIn(it))).stream()
                    .map(known -> known.file.choicesFor(folder.relativize(absolute))))
        .reduce(Choices.NONE, Choices::over);
  }

  /** Notices files that were written, added or removed since; true if there were any. */
  public synchronized boolean refresh() {
    boolean changed = false;
    for (Map.Entry<Path, Optional<Known>> entry : byFolder.entrySet()) {
      Optional<Content> now = contentIn(entry.getKey());
      if (!now.equals(entry.getValue().map(Known::content))) {
        entry.setValue(known(entry.getKey(), now));
        changed = true;
      }
    }
    return changed;
  }

  private Optional<Known> known(Path folder, Optional<Content> content) {
    Path path = folder.resolve(ProjectFile.NAME);
    Optional<Known> known = content.map(it -> new Known(it, parse(path, it)));
    known.map(Known::file).ifPresent(onRead);
    return known;
  }

  private static ProjectFile parse(Path path, Content content) {
    return content.problem.isEmpty()
        ? ProjectFileReader.read(path, content.text)
        : new ProjectFile(path, List.of(), List.of(path + ": " + content.problem));
  }

  private static Optional<Content> contentIn(Path folder) {
    Path path = folder.resolve(ProjectFile.NAME);
    if (!path.toFile().exists()) {
      return Optional.empty();
    } else if (!Files.isRegularFile(path)) {
      // Opening a pipe would wait for ever.
      return Optional.of(new Content("", "this is not a plain file"));
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      return Optional.of(
          bytes.length > LARGEST
              ? new Content("", "a project file takes up to 1 MB")
              : new Content(new String(bytes, StandardCharsets.UTF_8), ""));
    } catch (IOException unreadable) {
      return Optional.of(new Content("", "this file cannot be read"));
    }
  }
}
