package mirls.server.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** The files of this checkout that tests use. */
public final class Repository {
  public static final Path ROOT = Path.of("").toAbsolutePath().getParent();
  public static final Path JAR = ROOT.resolve("server/target/mirls.jar");

  private Repository() {}

  /** LLVM's own tests. Without them a test is skipped. */
  public static Path corpus() {
    Path corpus = Path.of(System.getenv().getOrDefault("MIRLS_CORPUS", "../../shared/corpus"));
    Assumptions.assumeTrue(
        Files.isDirectory(corpus), "needs the corpus in ../shared/corpus or $MIRLS_CORPUS");
    return corpus;
  }

  public static String example(String name) {
    return read(ROOT.resolve("examples").resolve(name));
  }

  public static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
