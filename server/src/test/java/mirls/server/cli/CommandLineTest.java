package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mirls.grammar.text.Limits;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  private static final String BROKEN = Repository.example("statepoint.mir");
  private static final String VALID = BROKEN.replace("2, 0, 1, 0,", "2, 0, 2, 0,");

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void textShowsTheLineAndACaret() throws IOException {
    Path file = write("a.mir", BROKEN.replace("\n", "\r\n"));
    Invocation check = Invocation.of("check", file);
    List<String> lines = check.out().lines().toList();
    assertThat(check.status()).isEqualTo(1);
    assertThat(lines.get(0))
        .startsWith(file + ":15:49: error: ")
        .endsWith("[statepoint.constant-tag]");
    assertThat(lines.get(1).substring(lines.get(2).indexOf('^'))).startsWith("1, 0, 2");
  }

  @Test
  void jsonHasALineForEachFileInOrder() throws IOException {
    Path second = write("tree/b/broken.mir", BROKEN);
    Path first = write("tree/a.ll", "");
    write("tree/notes.txt", "not IR");
    String given = write("z.mir", VALID).getParent() + "/./z.mir";
    List<Json> lines =
        Invocation.of("check", "--format", "json", given, folder.resolve("tree"))
            .out()
            .lines()
            .map(Json::parse)
            .toList();
    assertThat(lines)
        .extracting(line -> line.at("file").text())
        .containsExactly(given, first.toString(), second.toString());
    assertThat(lines.get(1).at("diagnostics").items()).isEmpty();
    assertThat(lines.get(2).at("diagnostics.0").element().toString())
        .startsWith(
            "{\"line\":15,\"column\":49,\"endLine\":15,\"endColumn\":50,\"severity\":\"error\",\"code\":\"statepoint.constant-tag\",\"message\":");
  }

  @Test
  void anUnreadableFileDoesNotStopTheOthers() throws IOException {
    Invocation check = Invocation.of("check", folder.resolve("gone.ll"), write("a.mir", BROKEN));
    assertThat(check.status()).isEqualTo(2);
    assertThat(check.err()).contains("gone.ll: no such file");
    assertThat(check.out()).contains("[statepoint.constant-tag]");
  }

  @Test
  void bytesThatAreNotUtf8AreNoError() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.ll"), "; café\ndeclare void @f()\n", StandardCharsets.ISO_8859_1);
    assertThat(Invocation.of("check", file).status()).isZero();
  }

  @Test
  void aByteOrderMarkIsNoColumn() throws IOException {
    String plain = Invocation.of("check", write("a.ll", "declare void @f(]\n")).out();
    assertThat(Invocation.of("check", write("a.ll", "\uFEFFdeclare void @f(]\n")).out())
        .contains("a.ll:1:1: warning: this file starts with a byte order mark")
        .contains(plain.lines().limit(3).toList());
  }

  @Test
  void aHugeFileIsRefused() throws IOException {
    Path file = folder.resolve("huge.ll");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(Limits.FILE_SIZE + 1L);
    }
    assertThat(Invocation.of("check", file).out()).hasLineCount(1).contains("[limit.file-size]");
  }

  @Test
  void theDeepestNestingFitsTheStack() throws IOException {
    int depth = Limits.NESTING - 1;
    Invocation check =
        Invocation.of(
            "check", write("a.ll", "%t = type " + "{".repeat(depth) + "i8" + "}".repeat(depth)));
    assertThat(check.out() + check.err()).isEmpty();
  }

  @Test
  void explainPrintsATable() throws IOException {
    Invocation explain = Invocation.of("explain", write("a.mir", VALID) + ":15");
    assertThat(explain.status()).isZero();
    assertThat(explain.out())
        .containsPattern("index +text +role +meaning")
        .containsPattern("\n +8  0 +flags +0 \\(none\\)\n");
  }

  @ParameterizedTest
  @CsvSource({":0, no instruction", ":1, no instruction", ":999, no instruction"})
  void explainNeedsTheLineOfAnInstruction(String suffix, String message) throws IOException {
    Invocation explain = Invocation.of("explain", write("a.mir", VALID) + suffix);
    assertThat(explain.status()).isEqualTo(2);
    assertThat(explain.err()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "check --format=xml a.ll", "frobnicate", "run consthoist"})
  void aWrongCallEndsWithTwo(String call) {
    Invocation wrong = Invocation.of((Object[]) call.split(" ", -1));
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.out()).isEmpty();
    assertThat(wrong.err()).isNotEmpty().doesNotContain("Exception");
  }
}
