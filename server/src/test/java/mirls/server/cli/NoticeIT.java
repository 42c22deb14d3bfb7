package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;

/** NOTICE.txt against what the jar really holds. */
class NoticeIT {
  private final String notice = Repository.read(Repository.ROOT.resolve("NOTICE.txt"));

  private List<String> values(String key) {
    return Pattern.compile("(?m)^  " + key + ": (.+)$")
        .matcher(notice)
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void namesExactlyTheLibrariesInTheJar() throws IOException {
    List<String> named = values("Package").stream().map(it -> it.replace('.', '/') + "/").toList();
    try (ZipFile jar = new ZipFile(Repository.JAR.toFile())) {
      List<String> found =
          jar.stream()
              .map(ZipEntry::getName)
              .filter(file -> file.endsWith(".class") && !file.startsWith("mirls/"))
              .map(file -> named.stream().filter(file::startsWith).findAny().orElse(file))
              .distinct()
              .toList();
      assertThat(found).containsExactlyInAnyOrderElementsOf(named);
    }
  }

  @Test
  void hasTheTextOfEachLicence() {
    assertThat(values("Licence"))
        .flatMap(licence -> List.of(licence.split(" WITH ")))
        .hasSizeGreaterThan(values("Package").size())
        .allSatisfy(licence -> assertThat(notice).contains("\n" + licence + "\n==="));
  }

  @Test
  void travelsWithTheJar() throws IOException {
    try (ZipFile jar = new ZipFile(Repository.JAR.toFile())) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/NOTICE.txt")))
          .asString(StandardCharsets.UTF_8)
          .isEqualTo(notice);
    }
  }
}
