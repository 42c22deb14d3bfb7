package mirls.eclipse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The server ignores a name that it does not know, so nothing else would notice a wrong one. */
class SettingsPageTest {
  @Test
  void thePageHasTheDocumentedSettings() throws IOException {
    String source =
        Files.readString(Path.of("src/main/java/mirls/eclipse/SettingsPage.java"))
            .replace("Settings.TEST_TIMEOUT", '"' + Settings.TEST_TIMEOUT + '"')
            .replace("Settings.SEVERITIES", '"' + Settings.SEVERITIES + '"');
    String manual = Files.readString(Path.of("../docs/protocol.md"));
    String table = manual.substring(0, manual.indexOf("## Navigation"));
    List<String> documented =
        matches("(?m)^\\| (`mirls\\.[^|]+)", table).flatMap(SettingsPageTest::namesIn).toList();
    assertThat(matches("(?:[tT]ext|folder|flag|choice)\\(\\s*\"([\\w.]+)\"", source))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(documented);
  }

  /** In {@code `mirls.target.triple`, `.cpu`}, the second is in the group of the first. */
  private static Stream<String> namesIn(String cell) {
    String group = cell.replaceFirst("`mirls\\.(\\w+).*", "$1");
    return matches("`([\\w.]+)`", cell)
        .map(name -> name.startsWith(".") ? group + name : name.substring("mirls.".length()));
  }

  private static Stream<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
  }
}
