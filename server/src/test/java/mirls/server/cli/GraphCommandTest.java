package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import mirls.server.testing.Json;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphCommandTest {
  private static final String IR =
      """
      define void @f(i32 %n, i1 %c) gc "statepoint-example" {
        br label %loop
      loop:
        %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0)
        switch i32 %n, label %loop [ i32 1, label %end
                                     i32 2, label %end ], !prof !0
      end:
        ret i32 0
      lost:
        br i1 %c, label %end, label %loop
      }
      declare void @g()
      declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
      !0 = !{!"branch_weights", i32 1000, i32 1, i32 2}
      """;

  @TempDir Path folder;

  private Invocation graph(String name, String text, int line, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return Invocation.of(
        Stream.concat(Stream.of("graph", file + ":" + line), Stream.of(flags)).toArray());
  }

  @Test
  void itMarksLoopsWeightsStatepointsAndErrors() throws IOException {
    Invocation graph = graph("a.ll", IR.replace("\n", "\r\n"), 4);

    assertThat(graph.status()).isZero();
    assertThat(graph.out())
        .contains(
            "\"%loop\\l\" + \"2 instructions, loop header, depth 1, 1 statepoint\\l\"",
            "\"%end\\l\" + \"1 instruction, 1 error\\l\", penwidth=2, color=red",
            "\"1 instruction, unreachable\\l\"",
            "b0 -> b1;",
            "b1 -> b1 [label=\" default: >99%\", color=\"#1a66cc\", style=dashed];",
            "b1 -> b2 [label=\" 1, 2: <1%\"];",
            "b3 -> b2 [label=\" true\"];");
  }

  @Test
  void aBannerStandsForItsFunction() throws IOException {
    String log =
        """
        # *** IR Dump After Some Pass (a) ***:
        # Machine code for function f: IsSSA

        bb.0.entry:
          successors: %bb.1(0x60000000), %bb.0(0x20000000); %bb.1(75.00%), %bb.0(25.00%)

          JCC_1 %bb.0, 4, implicit undef $eflags

        bb.1:
        ; predecessors: %bb.0

          RET64

        # End machine code for function f.

        """;

    assertThat(graph("a.log", log + log.replace("(a)", "(b)"), 1, "--code").out())
        .contains("\"bb.0.entry\\l\"", "\"RET64\\l\"", "b0 -> b1 [label=\" 75%\"];");
  }

  @Test
  void graphvizShowsTheUsersTextAsItIs() throws IOException, InterruptedException {
    String name = "%\"ö]; x->y [<b>&lt;{|}\\5CN\\22\"";
    String text =
        "define void @\"a\\5C\"() {\n  br label %s\n%s:\n  ret void\n}\n"
            .formatted(name, name.substring(1));
    Path dot = Files.writeString(folder.resolve("a.dot"), graph("a.ll", text, 1, "--code").out());

    Json drawn = Json.parse(graphviz(dot));

    assertThat(drawn.at("objects").items()).hasSize(2);
    assertThat(drawn.at("edges").items()).hasSize(1);
    assertThat(
            drawn.at("objects.0._ldraw_").items().stream()
                .map(it -> it.at("text"))
                .filter(Json::exists)
                .map(Json::text))
        .contains("br label " + name);
  }

  private static String graphviz(Path file) throws IOException, InterruptedException {
    boolean isInstalled =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(it -> Files.isExecutable(Path.of(it, "dot")));
    Assumptions.assumeTrue(isInstalled || System.getenv("CI") != null, "dot is not on the PATH");
    Process process =
        new ProcessBuilder("dot", "-Tjson", file.toString()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Test
  void aHalfTypedFunctionIsDrawnWithAWarning() throws IOException {
    assertThat(graph("a.ll", IR.replace("label %end, label %loop", "label"), 1).out())
        .contains("@f (some edges may be missing)", "b1 -> b2");
    assertThat(graph("a.mir", "name: f\n", 1).status()).isZero();
    assertThat(graph("b.ll", "define void @f() {\n", 1).status()).isZero();
  }

  @Test
  void aLineWithoutAFunctionIsRefused() throws IOException {
    assertThat(graph("a.ll", IR, 12))
        .satisfies(it -> assertThat(it.status()).isEqualTo(2))
        .satisfies(
            it -> assertThat(it.err()).contains("a.ll:12: there is no function on this line"));
    assertThat(graph("a.ll", IR, 99).err()).contains("has no line 99");
    assertThat(Invocation.of("graph", "a.ll").err()).contains("expected FILE:LINE");
  }
}
