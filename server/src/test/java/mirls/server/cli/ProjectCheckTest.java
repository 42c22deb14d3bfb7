package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a project file does to the command line. */
class ProjectCheckTest {
  private static final String BROKEN = "define i32 @f() {\n  ret i32 %missing\n}\n";

  @Test
  void severitiesAndExcludesDecideTheStatus(@TempDir Path root) throws IOException {
    write(root, ".mirls.yaml", "exclude: [old]\nseverities: {ir.*: warning}\n");
    Path old = write(root, "old/a.ll", "nonsense");
    write(root, "new/a.ll", BROKEN);

    Invocation tree = Invocation.of("check", root);
    assertThat(tree.status()).isZero();
    assertThat(tree.out()).contains("warning: ").doesNotContain("nonsense");
    assertThat(Invocation.of("check", old))
        .isEqualTo(
            new Invocation(
                0, "", "mirls: " + old + ": not checked, as a project file excludes it\n"));
    assertThat(Invocation.of("check", old.getParent()).err()).contains("excludes every file");
    assertThat(Invocation.fed(BROKEN, "check", "--stdin-name", root.resolve("b.ll"), "-").status())
        .isZero();
  }

  @Test
  void flagsWin(@TempDir Path root) throws IOException {
    write(root, ".mirls.yaml", "lit: true\nseverities: {ir.*: error}\ntarget: {triple: aarch64}\n");
    Path test = write(root, "a.ll", "; RUN: not llvm-as %s\n" + BROKEN);
    Path mir = write(root, "a.mir", "name: f\nbody: |\n  bb.0:\n    $eax = MOV32ri 1\n");

    assertThat(Invocation.of("check", test).status()).isZero();
    assertThat(Invocation.of("check", "--no-lit", test).status()).isEqualTo(1);
    assertThat(Invocation.of("check", mir).out()).contains("[mir.unknown-opcode]");
    assertThat(Invocation.of("check", "--triple=x86_64", mir).out()).isEmpty();
    assertThat(Invocation.of("explain", "--format=json", mir).out()).contains("\"known\":false");
  }

  @Test
  void theVersionIsThatOfTheFlagOrElseTheProject(@TempDir Path root) throws IOException {
    write(root, ".mirls.yaml", "llvmVersion: 16\n");
    Path file = write(root, "a.ll", "declare void @f(ptr captures(none))\n");

    assertThat(Invocation.of("check", file).out()).contains("[syntax.newer]");
    assertThat(Invocation.of("check", "--llvm-version=22", file).out()).isEmpty();
  }

  @Test
  void aMistakeFailsTheCheckAndAnUnknownCpuDoesNot(@TempDir Path root) throws IOException {
    Path project = write(root, ".mirls.yaml", "lit: true\nlot: true\n");
    write(root, "a.ll", "");
    write(root, "b.ll", BROKEN);

    Invocation mistaken = Invocation.of("check", root);
    assertThat(mistaken.status()).isEqualTo(2);
    assertThat(mistaken.err())
        .isEqualTo("mirls: " + project + ":2: unknown key 'lot'; did you mean 'lit'?\n");
    assertThat(mistaken.out()).contains("[ir.undefined]");

    write(root, ".mirls.yaml", "\ntarget: {cpu: skylak}\n");
    Invocation doubtful = Invocation.of("check", root.resolve("a.ll"));
    assertThat(doubtful.status()).isZero();
    assertThat(doubtful.err()).contains(project + ":2: ", "'skylake'");
  }

  private static Path write(Path root, String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
