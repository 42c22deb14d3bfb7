package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import mirls.server.features.UnifiedDiff;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real {@code patch} must find the file that a diff names, and make of it what was previewed. */
class PatchTest {
  private static final String TEXT =
      """
      target triple = "thumbv6m-none-eabi"
      define void @f(ptr %p) { ; größer
        %dead = add i32 1, 2
        store i32 305419896, ptr %p
        store i32 305419900, ptr %p
        ret void }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"a.ll", "my tests/a b.ll", "it's \"a\".ll", "a\\b\t.ll", "größe 大.ll", "a.ll "})
  void anyNameIsFound(String name) throws Exception {
    boolean isSpellable =
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(name);
    Assumptions.assumeTrue(isSpellable, "needs a UTF-8 locale");
    assertApplies(name, TEXT.getBytes(StandardCharsets.UTF_8), "consthoist");
  }

  @Test
  void aNameThatIsNotAsciiIsSpeltInBytes() {
    assertThat(UnifiedDiff.between("ö.ll", "a\n", "b\n")).startsWith("--- \"\\303\\266.ll\"\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"consthoist", "dce"})
  void anyLayoutIsKept(String pass) throws Exception {
    String crlf = TEXT.replace("\n", "\r\n");
    for (String text :
        List.of(TEXT, crlf, TEXT.strip(), "\uFEFF" + crlf.strip(), TEXT.replace("  ", "\t"))) {
      assertApplies(
          "a b.ll", text.getBytes(StandardCharsets.UTF_8), pass, "--llvm-bin-dir=" + Tools.llvm());
    }
  }

  private void assertApplies(String name, byte[] bytes, String... words) throws Exception {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
    List<Object> call = new ArrayList<>(List.of("run"));
    call.addAll(List.of(words));
    call.add(file);
    String shown = Invocation.of(call.toArray()).out();
    call.add("--diff");
    Path diff = Files.writeString(folder.resolve("diff"), Invocation.of(call.toArray()).out());
    Path log = folder.resolve("log");

    Process patch =
        new ProcessBuilder("patch", "--batch", "--fuzz=0", "-p" + (folder.getNameCount() + 1))
            .directory(folder.toFile())
            .redirectInput(diff.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();

    assertThat(patch.waitFor(60, TimeUnit.SECONDS)).isTrue();
    assertThat(patch.exitValue()).as(Files.readString(log)).isZero();
    assertThat(Files.readAllBytes(file))
        .isNotEqualTo(bytes)
        .isEqualTo(shown.getBytes(StandardCharsets.UTF_8));
  }
}
