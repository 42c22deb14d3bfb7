package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import mirls.server.testing.Folders;
import mirls.server.testing.Tools;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.VersionNumber;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code check} with an older release as the user's LLVM. */
class OlderLlvmTest {
  private static final String HEAD =
      "# RUN: llc -mtriple=x86_64 %s\n---\nname: f\nbody: |\n  bb.0:\n";

  @TempDir Path folder;

  private Invocation check(int release, String name, String text) throws IOException {
    return Invocation.of(
        "check", "--llvm-bin-dir", Tools.llvm(release), Folders.write(folder.resolve(name), text));
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19, 22})
  void itsVersionIsRead(int release) throws IOException {
    assertThat(VersionNumber.of(Toolchain.in(Tools.llvm(release)))).contains(release);
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19})
  void whatItAcceptsIsClean(int release) throws IOException {
    String removedSince =
        "@g = global i8 0\n@h = global i64 mul (i64 ptrtoint (i8* @g to i64), i64 3)\n";
    assertThat(check(release, "a.ll", removedSince)).isEqualTo(new Invocation(0, "", ""));
    assertThat(check(22, "a.ll", removedSince).status()).isEqualTo(1);
    assertThat(check(release, "a.mir", HEAD + "    $eax = MOV32ri 1\n    RET 0\n"))
        .isEqualTo(new Invocation(0, "", ""));
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 16, 19})
  void whatItRejectsIsAnErrorInItsPlace(int release) throws IOException {
    String addedSince =
        "define i1 @f(i8 %a) {\n  %b = icmp samesign ult i8 %a, 1\n  ret i1 %b\n}\n";
    assertThat(check(release, "a.ll", addedSince).out())
        .contains("a.ll:2:13: error: ")
        .hasLineCount(3);
    assertThat(check(release, "a.mir", HEAD + "    $eax = MOVE 1\n").out())
        .contains("a.mir:6:12: error: ")
        .hasLineCount(3);
    assertThat(check(release, "b.mir", HEAD + "    $eax = MOV32rr 1\n").out())
        .contains("b.mir:6:20: error: ")
        .hasLineCount(3);
  }

  @Test
  void llvm14ReadsOpaquePointersIfARunLineSaysSo() throws IOException {
    String text = "declare void @f(ptr)\n";
    assertThat(check(14, "a.ll", text).out()).contains("a.ll:1:17: error: ", "-opaque-pointers");
    assertThat(check(14, "a.ll", "; RUN: opt -opaque-pointers %s\n" + text))
        .isEqualTo(new Invocation(0, "", ""));
  }
}
