package mirls.server.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/** Finds the tests below a folder. */
final class TestFinder {
  private TestFinder() {}

  /** A file that is named counts as a test, whatever it holds. */
  static List<String> testsOf(String name) {
    Path folder = Path.of(name);
    return Files.isDirectory(folder)
        ? SourceFinder.filesOf(name).stream()
            .filter(file -> !isInput(folder.relativize(Path.of(file))) && mayRun(file))
            .toList()
        : List.of(name);
  }

  /** As in LLVM's suites, these folders hold what tests read and write. */
  private static boolean isInput(Path file) {
    return StreamSupport.stream(file.spliterator(), false)
        .map(Path::toString)
        .anyMatch(List.of("Inputs", "Output")::contains);
  }

  /** What cannot be read is kept, UTF-16 too, so that it is reported in its turn. */
  private static boolean mayRun(String file) {
    try {
      return InputFile.read(file)
          .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
          .map(text -> text.replace("\0", "").contains("RUN:"))
          .orElse(true);
    } catch (CommandFailure unreadable) {
      return true;
    }
  }
}
