package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mirls.server.features.history.StepTracker;
import mirls.server.testing.Json;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DumpCommandsTest {
  private static final String FIRST =
      """
      # *** IR Dump After Some Pass (a) ***:
      # Machine code for function f: IsSSA

      bb.0:
        %0:gr32 = MOV32ri 1
        RET64

      # End machine code for function f.

      """;
  private static final String LOG =
      FIRST + FIRST.replace("(a)", "(b)") + FIRST.replace("(a)", "(c)").replace("ri 1", "ri 2");

  @TempDir Path folder;

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("a.log"), text);
  }

  @Test
  void passesListsEachSection() throws IOException {
    Path log = write(LOG);

    assertThat(Invocation.of("passes", log).out().replace(log.toString(), "a.log"))
        .isEqualTo(
            "a.log:1: f: after a: first copy\na.log:10: f: after b: unchanged\na.log:19: f: after c: +1 -1\n");
    assertThat(Invocation.of("passes", "--format=json", log).out().lines().map(Json::parse))
        .map(
            it ->
                it.at("line").text()
                    + it.at("pass").text()
                    + it.at("function").text()
                    + it.at("changed").text())
        .containsExactly("1affalse", "10bffalse", "19cftrue");
    assertThat(Invocation.of("passes", "--diff", "--function=f", log).out())
        .contains("after c", "-  %0:gr32 = MOV32ri 1\n+  %0:gr32 = MOV32ri 2\n")
        .doesNotContain("after b");
  }

  @Test
  void passesSaysWhyItHasNothing() throws IOException {
    assertThat(Invocation.of("passes", "--function=g", write(LOG)))
        .matches(it -> it.status() == 2 && it.err().contains("no function 'g'"));
    assertThat(Invocation.of("passes", write("hello\n")))
        .matches(it -> it.status() == 2 && it.err().contains("no '*** IR Dump' banner"));
    assertThat(Invocation.of("passes", folder.resolve("none")).err()).contains("no such file");
  }

  @Test
  void explainTakesAWholeFile() throws IOException {
    Invocation run =
        Invocation.of(
            "explain",
            "--format=json",
            write(FIRST.replace("RET64", "RET64\n  NOOP\n  LFENCE\n  NO_SUCH")));

    assertThat(run.out().lines().map(Json::parse))
        .map(
            it -> it.at("line").text() + " " + it.at("opcode").text() + " " + it.at("known").text())
        .startsWith("5 MOV32ri true", "6 RET64 true")
        .endsWith("9 NO_SUCH false");
    assertThat(Json.parse(run.out().lines().findFirst().orElseThrow()).at("operands").each("text"))
        .containsExactly("%0:gr32", "1");
    assertThat(Invocation.of("explain", write(FIRST)).out()).contains("a.log:6: RET64\n");
  }

  @Test
  void theSizeOfAStretchChangesNothing() throws IOException {
    String source = Repository.example("sum.ll");
    String log =
        "$ llc -print-after-all\n"
            + Tools.errorsOf(source, "llc", "-print-after-all", "-o", "-")
            + "chatter\n".repeat(3000)
            + "$ opt -print-changed=diff\n"
            + Tools.errorsOf(
                source, "opt", "-S", "-passes=ipsccp,default<O1>", "-print-changed=diff");

    assertThat(steps(log, 700)).hasSizeGreaterThan(300).isEqualTo(steps(log, log.length() + 1));
  }

  private static List<String> steps(String log, int size) throws IOException {
    List<String> steps = new ArrayList<>();
    StepTracker tracker = StepTracker.forStretches();
    LogStream.read(
        "a.log",
        new StringReader(log),
        size,
        stretch -> {
          for (int index = 0; index < stretch.sections(); index++) {
            tracker
                .read(stretch.dump(), index)
                .forEach(
                    it ->
                        steps.add(
                            stretch.lineOf(it.banner().span().start())
                                + it.function()
                                + it.summary()));
          }
          return true;
        });
    return steps;
  }

  @Test
  void extractKeepsTheModuleFromFarAboveALine() throws IOException {
    String module =
        "*** IR Dump After M (m) ***\ntarget triple = \"x86_64-apple-darwin\"\ndefine fastcc void @f() {\n  ret void\n}\n";
    int copies = 2 * LogStream.STRETCH / FIRST.length();
    Path log = write(module + FIRST.repeat(copies) + FIRST.replace("ri 1", "ri 77"));

    assertThat(Invocation.of("extract", log + ":" + (6 + 9 * copies)).out())
        .contains("-mtriple=x86_64-apple-darwin", "define fastcc void @f", "MOV32ri 77");
    assertThat(Invocation.of("extract", log).err()).contains("expected FILE:LINE");
    assertThat(Invocation.of("extract", log + ":99999999"))
        .matches(it -> it.status() == 2 && it.err().contains("has no line"));
  }
}
