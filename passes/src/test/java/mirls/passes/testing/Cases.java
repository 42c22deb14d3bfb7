package mirls.passes.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.Language;

/** The case files, as raw material for other tests. */
public final class Cases {
  private Cases() {}

  public static List<Path> all() {
    try (Stream<Path> files = Files.walk(Path.of("src/test/cases"))) {
      return files.filter(file -> Language.ofName(file.toString()).isPresent()).sorted().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
