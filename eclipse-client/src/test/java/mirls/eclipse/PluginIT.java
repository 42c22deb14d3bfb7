package mirls.eclipse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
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
    eclipse = new EclipseRuntime(folder.resolve("with space"));
  }

  @AfterAll
  static void stop() throws Exception {
    eclipse.stop();
  }

  @Test
  void systemPropertiesBecomeSettings() throws Exception {
    assertThat(eclipse.serverFor("a.ll").getValue())
        .isEqualTo(
            Map.of(
                "inlayHints",
                false,
                "llvmVersion",
                "22",
                "severities",
                Map.of("statepoint.*", "warning")));
  }

  @Test
  void theServerInThePluginChecksAFileWithThoseSettings() throws Exception {
    Map.Entry<List<String>, Object> launch = eclipse.serverFor("a.mir");
    String text = Files.readString(Path.of("../examples/statepoint.mir"));
    Object start = Map.of("capabilities", Map.of(), "initializationOptions", launch.getValue());
    Object document =
        Map.of("uri", "file:///a.mir", "languageId", "llvm-mir", "version", 1, "text", text);
    Process server = new ProcessBuilder(launch.getKey()).start();
    try (Scanner replies = new Scanner(server.getInputStream(), UTF_8)) {
      send(server, Map.of("jsonrpc", "2.0", "id", 1, "method", "initialize", "params", start));
      send(
          server,
          Map.of(
              "jsonrpc",
              "2.0",
              "method",
              "textDocument/didOpen",
              "params",
              Map.of("textDocument", document)));
      assertThat(replies.findWithinHorizon("\"severity\":\\d,\"code\":\"[^\"]+\"", 0))
          .isEqualTo("\"severity\":2,\"code\":\"statepoint.constant-tag\"");
    } finally {
      server.destroyForcibly().waitFor();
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

  private static void send(Process server, Object message) throws IOException {
    byte[] json = new Gson().toJson(message).getBytes(UTF_8);
    server.getOutputStream().write(("Content-Length: " + json.length + "\r\n\r\n").getBytes(UTF_8));
    server.getOutputStream().write(json);
    server.getOutputStream().flush();
  }
}
