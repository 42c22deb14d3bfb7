package mirls.eclipse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PluginIT {
  private static EclipseRuntime eclipse;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    System.setProperty("mirls.severities.statepoint.*", "warning");
    System.setProperty("mirls.inlayHints", "false");
    System.setProperty("mirls.llvmVersion", "22");
    System.setProperty("mirls.testTimeout", "60");
    eclipse = new EclipseRuntime(folder.resolve("with space"));
  }

  @AfterAll
  static void stop() throws Exception {
    eclipse.stop();
  }

  @Test
  void systemPropertiesBecomeSettings() throws Exception {
    assertThat(eclipse.check(Path.of("../examples/hoist.ll")).getKey())
        .isEqualTo(
            Map.of(
                "lsp4e",
                true,
                "inlayHints",
                false,
                "llvmVersion",
                "22",
                "testTimeout",
                60,
                "severities",
                Map.of("statepoint.*", "warning")));
  }

  @Test
  void theServerInThePluginChecksAFileWithThoseSettings() throws Exception {
    assertThat(eclipse.check(Path.of("../examples/statepoint.mir")).getValue())
        .isEqualTo("2 statepoint.constant-tag");
  }

  @Test
  void eachBuildHasAVersionOfItsOwn() throws IOException {
    try (JarFile jar = new JarFile(System.getProperty("plugin.jar"))) {
      assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-Version"))
          .matches("\\d+\\.\\d+\\.\\d+\\.v\\d{8}-\\d{6}");
    }
  }

  @Test
  void theJarHasTheFilesThatItNamesAndNothingOfLsp4e() throws IOException {
    List<String> named =
        Pattern.compile("path=\"([^\"]+)\"")
            .matcher(Files.readString(Path.of("src/main/resources/plugin.xml")))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(named).isNotEmpty();
    try (JarFile jar = new JarFile(System.getProperty("plugin.jar"))) {
      assertThat(jar.stream().map(JarEntry::getName))
          .containsAll(named)
          .noneMatch(name -> name.startsWith("org/"));
    }
  }
}
