package mirls.eclipse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ServerInputTest {
  private static final String SETTINGS = "Content-Length: \\d+\r\n\r\n\\{.*\"tables\":\"/é\".*\\}";

  private final ByteArrayOutputStream server = new ByteArrayOutputStream();
  private final ServerInput input = new ServerInput(server, () -> Map.of("tables", "/é"));

  @Test
  void settingsWaitForTheHandshake() throws IOException {
    input.pushSettings();
    send("initialize ");
    input.pushSettings();
    send("initialized ");
    assertThat(server.toString(UTF_8)).matches("initialize initialized " + SETTINGS);
  }

  @Test
  void settingsNeverCutAMessageInTwo() throws IOException {
    send("initialize");
    send("initialized");
    server.reset();
    input.write("header ".getBytes(UTF_8));
    input.pushSettings();
    send("content");
    assertThat(server.toString(UTF_8)).matches(SETTINGS + "header content");
  }

  private void send(String message) throws IOException {
    input.write(message.getBytes(UTF_8));
    input.flush();
  }
}
