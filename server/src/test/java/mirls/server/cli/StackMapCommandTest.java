package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StackMapCommandTest {
  private static final String LATE =
      """
      ---
      name: f
      frameInfo: { stackSize: 24 }
      body: |
        bb.0:
          STACKMAP 5, 0, 1, 8, $rsp, 20, $ebx
          PATCHPOINT 6, 16, 0, 0, 0, 2, -4294967296, csr_64
      ...
      """;

  @TempDir Path folder;

  private Invocation stackMapOf(String name, String text) throws IOException {
    return Invocation.of(
        "stackmap", "--triple=x86_64", Files.writeString(folder.resolve(name), text));
  }

  @Test
  void printsTheSection() throws IOException {
    String expected =
        """
        LLVM StackMap Version: 3
        Num Functions: 1
          Function @f, stack size: 24, callsite record count: 2
        Num Constants: 1
          #1: 18446744069414584320
        Num Records: 2
          Record ID: 5, line: 6
            2 locations:
              #1: Indirect [R#7 + 20], size: 8
              #2: Register R#3, size: 4
            0 live-outs: [ ]
          Record ID: 6, line: 7
            1 locations:
              #1: ConstantIndex #0 (18446744069414584320), size: 8
            live-outs: not known before stackmap-liveness
        """;
    assertThat(stackMapOf("a.mir", LATE)).isEqualTo(new Invocation(0, expected, ""));
    assertThat(stackMapOf("ü b.mir", "\uFEFF" + LATE.strip().replace("\n", "\r\n")).out())
        .isEqualTo(expected);
  }

  @Test
  void eachPartOfASplitFileHasItsOwn() throws IOException {
    String text = "# RUN: split-file %s %t\n#--- one.mir\n" + LATE + "#--- two.mir\n" + LATE;
    assertThat(stackMapOf("a.mir", text).out().lines().filter(it -> it.matches("File.*|Num R.*")))
        .containsExactly("File: one.mir", "Num Records: 2", "File: two.mir", "Num Records: 2");
  }

  @Test
  void aMalformedInstructionHasNoRecord() {
    Invocation run = Invocation.of("stackmap", Repository.ROOT.resolve("examples/statepoint.mir"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("Num Records: 0");
    assertThat(run.err()).contains("statepoint.mir:15: no record", "[statepoint.constant-tag]");
  }

  @Test
  void irHasNoStackMapYet() throws IOException {
    Invocation run = stackMapOf("a.ll", "define void @f() {\n  ret void\n}\n");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("expected Machine IR", "llc -stop-after=");
  }
}
