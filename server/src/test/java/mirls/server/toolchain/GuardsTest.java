package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.Settings;
import mirls.server.features.PassRun;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What may start, with which words, and for how long. The tools here are scripts. */
class GuardsTest {
  @TempDir Path folder;

  private static Analysis analysis(String text) {
    return new Analysis(ParsedFile.parse(text, Language.of("", text)), Settings.DEFAULT);
  }

  private Toolchain impatient() {
    return new Toolchain(folder, Duration.ofSeconds(1), 1 << 20);
  }

  private PassRun run(String text, String pass) {
    return PassChoice.run(analysis(text), pass, Optional.of(Toolchain.in(folder)), Workers.INLINE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo 'Assertion failed' >&2; exit 134  | llvm-as crashed with status 134: Assertion failed
          echo 'no such option' >&2; exit 1      | llvm-as failed with status 1: no such option
          sleep 600                              | llvm-as was stopped: it did not finish in 1 second
          head -c 2000000 /dev/zero; sleep 600   | llvm-as was stopped: it wrote more than 1 MB
          """)
  void aToolThatMisbehavesGivesOneMessage(String script, String message) throws IOException {
    Tools.mock(folder, "llvm-as", script);
    assertThatThrownBy(() -> new Verifier(impatient(), Workers.INLINE).verify(analysis("")))
        .isInstanceOf(ToolFailure.class)
        .hasMessage(message);
  }

  @Test
  void aHungToolIsEnded() throws Exception {
    Tools.mock(folder, "opt", "echo $$ >\"$here/pid\"; exec sleep 600");
    assertThatThrownBy(() -> impatient().run(Tool.OPT, List.of(), "", Workers.INLINE))
        .isInstanceOf(ToolFailure.class);
    for (ProcessHandle tool :
        ProcessHandle.of(Long.parseLong(Files.readString(folder.resolve("pid")).strip())).stream()
            .toList()) {
      assertThat(tool.onExit().get(60, TimeUnit.SECONDS).isAlive()).isFalse();
    }
  }

  @Test
  void aMissingToolIsNotLookedForElsewhere() {
    assertThatThrownBy(() -> run("", "dce")).hasMessageContaining("there is no opt in " + folder);
  }

  @Test
  void aToolRunsInAFolderThatThenGoes() throws IOException {
    Tools.mock(folder, "opt", "pwd; echo >litter");
    Path scratch =
        Path.of(Toolchain.in(folder).run(Tool.OPT, List.of(), "", Workers.INLINE).out().strip());
    assertThat(scratch).isAbsolute().doesNotExist();
  }

  @Test
  void onlyAllowedOptionsOfARunLineArePassed() throws IOException {
    Tools.mock(folder, "opt", "cat");
    Path other = Tools.mock(folder.resolve("other"), "opt", "cat");
    String line =
        "; RUN: "
            + other
            + "/opt -load-pass-plugin=p.so --load p.so @more -o kept.ll -stats-file=s -mcpu=$(x) "
            + "-mtriple x86_64 --passes='function(dce)' %s > out | FileCheck %s\n";
    PassRun run = run(line, "RUN:1");
    assertThat(Tools.calls(folder))
        .containsExactly(
            "opt -S -o=- -mtriple=x86_64 -passes=function(dce)", "opt -S -o=- -mtriple=x86_64");
    assertThat(Tools.calls(other)).isEmpty();
    assertThat(run.remarks())
        .singleElement()
        .asString()
        .endsWith("-load-pass-plugin=p.so -load -stats-file=s -mcpu=$(x)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dot-cfg",
        "dce,view-cfg",
        "insert-gcov-profiling",
        "memprof-use<profile-filename=p>",
        "dce -o x",
        "a/b",
        ""
      })
  void passesThatUseFilesAreRefused(String pass) throws IOException {
    Tools.mock(folder, "opt", "cat");
    assertThatThrownBy(() -> run("", pass)).isInstanceOf(PassRefusal.class);
    assertThat(Tools.calls(folder)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sh -c 'opt -passes=dce'", "opt -passes=dot-cfg %s", "llc -run-pass=x %s"})
  void otherRunLinesAreNotRun(String command) throws IOException {
    Tools.mock(folder, "opt", "cat");
    assertThatThrownBy(() -> run("; RUN: " + command + "\n", "RUN:1"))
        .isInstanceOf(PassRefusal.class);
    assertThat(Tools.calls(folder)).isEmpty();
  }

  @Test
  void aTargetThatMirlsLacksReachesTheTool() throws IOException {
    Tools.mock(folder, "llc", "true");
    new Verifier(Toolchain.in(folder), Workers.INLINE)
        .verify(
            analysis(
                "# RUN: llc -march=toy -mcpu=t1 %s\n---\nname: f\nbody: |\n  bb.0:\n    TOY\n"));
    assertThat(Tools.calls(folder)).singleElement().asString().contains("-mtriple=toy", "-mcpu=t1");
  }
}
