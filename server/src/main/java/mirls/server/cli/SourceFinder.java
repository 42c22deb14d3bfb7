package mirls.server.cli;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import mirls.grammar.file.Language;

/** Finds the .ll and .mir files below a folder. */
final class SourceFinder extends SimpleFileVisitor<Path> {
  private final SortedSet<String> found = new TreeSet<>();

  private SourceFinder() {}

  /** Those of a folder, sorted; anything else stands for itself, spelt as it was given. */
  static List<String> filesOf(String name) {
    Path path = Path.of(name);
    if (name.equals(StandardInput.ARGUMENT) || !Files.isDirectory(path)) {
      return List.of(name);
    }
    SourceFinder finder = new SourceFinder();
    try {
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, finder);
    } catch (IOException e) {
      throw CommandFailure.unreadable(name, e);
    }
    return List.copyOf(finder.found);
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    if (attributes.isRegularFile() && Language.ofName(file.toString()).isPresent()) {
      found.add(file.toString());
    }
    return FileVisitResult.CONTINUE;
  }

  /** What cannot be listed is kept, so that it is reported in its turn as unreadable. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    if (!(failure instanceof FileSystemLoopException)) {
      found.add(file.toString());
    }
    return FileVisitResult.CONTINUE;
  }
}
