package mirls.server.toolchain.lit;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.text.Limits;
import mirls.server.toolchain.ToolFailure;
import org.jspecify.annotations.Nullable;

/** What lit says of one test. */
record LitReport(TestStatus status, String log) {
  private static final int KEPT_AT_EACH_END = 32_000;

  private record Entry(@Nullable String code, @Nullable String output) {}

  private record Json(@Nullable List<Entry> tests) {}

  /** Empty if lit did not get as far as running a test. */
  static Optional<LitReport> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    if (Files.size(file) > Limits.FILE_SIZE) {
      throw new ToolFailure("the test printed more than " + (Limits.FILE_SIZE >> 20) + " MB");
    }
    try {
      return Optional.ofNullable(new Gson().fromJson(Files.readString(file), Json.class))
          .map(Json::tests)
          .flatMap(tests -> tests.stream().findFirst())
          .map(
              test ->
                  new LitReport(
                      TestStatus.ofCode(String.valueOf(test.code())),
                      printable(Objects.toString(test.output(), ""))));
    } catch (JsonParseException cutShort) {
      return Optional.empty();
    }
  }

  /** What a test prints must not steer a terminal. */
  private static String printable(String log) {
    return log.replace("\r\n", "\n")
        .replaceAll("\\e\\[[\\d;]*m", "")
        .replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
  }

  LitReport renaming(String path, String shown) {
    return new LitReport(status, log.replace(path, shown.replaceAll("\\p{Cc}", "?")));
  }

  String shortLog() {
    return log.length() <= 2 * KEPT_AT_EACH_END
        ? log
        : log.substring(0, KEPT_AT_EACH_END)
            + "\n...\n"
            + log.substring(log.length() - KEPT_AT_EACH_END);
  }
}
