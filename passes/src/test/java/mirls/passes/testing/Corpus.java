package mirls.passes.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.grammar.file.Language;
import mirls.passes.tables.TargetSpec;
import org.junit.jupiter.api.Assumptions;

/** LLVM's own test files, which lie beside the project. Without them tests are skipped. */
public final class Corpus {
  private static final Path ROOT =
      Path.of(System.getenv().getOrDefault("MIRLS_CORPUS", "../../shared/corpus"));

  /** A file that LLVM 22 accepts, with the target that it was given. */
  public record Sample(String path, TargetSpec target) {
    public Language language() {
      return Language.ofName(path).orElseThrow();
    }

    public String text() {
      return read(ROOT.resolve("test").resolve(path));
    }
  }

  private Corpus() {}

  public static List<Sample> valid() {
    Path manifest = ROOT.resolve("manifest.tsv");
    Assumptions.assumeTrue(
        Files.exists(manifest), "needs the corpus in ../shared/corpus or $MIRLS_CORPUS");
    return read(manifest)
        .lines()
        .map(line -> line.split("\t", -1))
        .filter(row -> row[4].equals("valid"))
        .map(row -> new Sample(row[0], new TargetSpec(row[1], row[2], row[3])))
        .toList();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
