package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every command says of a file that is not text what {@code check} says. */
class NotTextTest {
  private static final List<String> COMMANDS =
      List.of(
          "run si-fold-operands FILE",
          "run tidy FILE",
          "run --diff RUN:1 FILE",
          "explain FILE",
          "stackmap FILE",
          "graph FILE:1",
          "extract FILE:9999",
          "passes FILE",
          "test FILE");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"})
  void utf16(Charset charset, boolean marked) throws IOException {
    String text = (marked ? "\uFEFF" : "") + Repository.example("fold.mir");
    allSay("this is UTF-16 or binary data: LLVM and mirls read UTF-8", text.getBytes(charset));
    assertThat(Invocation.of("test", folder).err()).contains("a.mir: this is UTF-16");
  }

  @Test
  void bitcode() throws IOException {
    allSay(
        "this is LLVM bitcode: 'llvm-dis' turns it into text that mirls reads",
        HexFormat.of().parseHex("4243c0de3514000005000000"));
  }

  private void allSay(String message, byte[] content) throws IOException {
    String file = Files.write(folder.resolve("a.mir"), content).toString();
    assertThat(Invocation.of("check", file).out()).contains(message);
    for (String command : COMMANDS) {
      Object[] words = Stream.of(command.split(" ")).map(it -> it.replace("FILE", file)).toArray();
      assertThat(Invocation.of(words))
          .as(command)
          .isEqualTo(
              new Invocation(ExitStatus.FAILED, "", "mirls: " + file + ": " + message + "\n"));
    }
  }
}
