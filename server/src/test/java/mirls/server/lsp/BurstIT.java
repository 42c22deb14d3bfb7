package mirls.server.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.server.testing.Buffer;
import mirls.server.testing.Editor;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.ServerProcess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Typing faster than the server checks, with requests and cancellations in between. */
class BurstIT {
  private static final List<String> KEYS =
      List.of("", "2", ", ", "1", "\n", "\n    ", " ", "$", "é", "---", "\"");

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void endsAsAFreshFileWould(long seed) throws IOException {
    Random random = new Random(seed);
    try (Editor editor = Editor.start("vscode")) {
      ServerProcess server = editor.server();
      Buffer buffer = editor.open("a.mir", manyFunctions());
      List<Integer> asked = new ArrayList<>();
      for (int edit = 0; edit < 300; edit++) {
        int start = random.nextInt(buffer.text().length() - 3);
        buffer.replace(start, start + random.nextInt(3), KEYS.get(random.nextInt(KEYS.size())));
        int id =
            server.ask("textDocument/hover", buffer.params("position", buffer.position(start)));
        asked.add(id);
        if (random.nextInt(3) == 0) {
          server.tell("$/cancelRequest", Map.of("id", id));
        } else if (random.nextInt(10) == 0) {
          assertThat(server.response(asked.remove(asked.size() - 1)).at("error").exists())
              .isFalse();
        }
      }

      Json typed = buffer.diagnostics();
      for (int id : asked) {
        Json code = server.response(id).at("error.code");
        assertThat(code.exists() ? code.integer() : 0)
            .as("answered, cancelled or overtaken")
            .isIn(0, -32800, -32801);
      }
      assertThat(
              server.history("textDocument/publishDiagnostics").stream()
                  .map(params -> params.at("version").integer())
                  .toList())
          .isSorted()
          .doesNotHaveDuplicates();
      assertThat(typed.items())
          .isNotEmpty()
          .isEqualTo(editor.open("fresh.mir", buffer.text()).diagnostics().items());
      assertThat(server.history("window/showMessage")).as("internal errors").isEmpty();
    }
  }

  private static String manyFunctions() {
    String example = Repository.example("statepoint.mir");
    String function = example.substring(example.indexOf("---\nname"));
    return IntStream.range(0, 60)
        .mapToObj(i -> function.replace("keep_alive", "f" + i))
        .collect(Collectors.joining());
  }
}
