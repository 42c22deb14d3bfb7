package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.server.testing.Json;
import mirls.server.testing.LitSuite;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code check --lit}. {@code -Dgate.every=1} takes the whole corpus. */
class LitGateTest {
  private static final String UNREADABLE = "define i32 @f() {\n  ret i32 %missing\n}\n";
  private static final String UNSOUND =
      "define i32 @f() {\n  %a = add i32 %b, 1\n  %b = add i32 1, 1\n  ret i32 %a\n}\n";

  /** The severities are of a fault that LLVM's parser finds, and of one for its verifier. */
  private static final String SCRIPTS =
      """
      RUN: llvm-as %s -o %t                                          # error   # error
      RUN: not llvm-as %s -o %t                                      # info    # info
      RUN: env A=1 not opt -S <%s                                    # info    # info
      RUN: cat %s | not llvm-as -o %t                                # info    # info
      RUN: cp %s %t.ll ~ RUN: not opt -S %t.ll                       # info    # info
      RUN: opt -S %s || true                                         # info    # info
      RUN: opt -S %s | not grep absent                               # error   # error
      RUN: not opt -S %t.absent ~ RUN: opt -S %s                     # error   # error
      RUN: not opt -absent %s ~ RUN: opt -S %s                       # error   # error
      RUN: opt -S %s ~ XFAIL: *                                      # info    # info
      RUN: opt -S %s ~ XFAIL: target=absent                          # error   # error
      RUN: llvm-as -disable-verify %s -o %t                          # error   # warning
      RUN: opt -disable-verify -passes=verify -S %s                  # error   # error
      RUN: true                                                      # warning # warning
      RUN: not llvm-as %s 2>&1 | FileCheck %s ~ CHECK: does not verify # error # info
      """;

  private static Stream<List<String>> scripts() {
    return SCRIPTS.lines().map(row -> Stream.of(row.split("#", -1)).map(String::strip).toList());
  }

  private static String test(List<String> row, String module) {
    return "; " + row.get(0).replace(" ~ ", "\n; ") + "\n\n" + module;
  }

  @Test
  void aFaultIsAnErrorIfAndOnlyIfLitFailsTheTest(@TempDir Path folder) throws IOException {
    LitSuite suite = new LitSuite(folder);
    List<List<String>> rows = scripts().toList();
    Stream.Builder<String> excused = Stream.builder();
    for (int index = 0; index < rows.size(); index++) {
      for (int column = 1; column <= 2; column++) {
        String text = test(rows.get(index), column == 1 ? UNREADABLE : UNSOUND);
        String severity = rows.get(index).get(column);
        assertThat(severities(text, "a.ll")).as(text).containsExactly(severity);
        assertThat(severities("\uFEFF" + text.strip().replace("\n", "\r\n"), "a.ll"))
            .as("the mark, and then the fault")
            .hasSize(2)
            .endsWith(severity);
        String name = index + "-" + column + ".ll";
        suite.add(name, text.getBytes(StandardCharsets.UTF_8));
        if (!severity.equals("error")) {
          excused.add(name);
        }
      }
    }
    assertThat(suite.passing()).containsExactlyInAnyOrderElementsOf(excused.build().toList());
  }

  @Test
  void eachPartIsJudgedByTheCommandsThatReadIt() {
    String text =
        """
        ; RUN: split-file %s %t
        ; RUN: not llvm-as %t/sub/a.ll
        ; RUN: llvm-as %t/a.ll
        """
            + Stream.of("sub/a.ll", "a.ll", "unread.ll")
                .map(part -> ";--- " + part + "\n" + UNREADABLE)
                .reduce("", String::concat);

    assertThat(severities(text, "a.ll")).containsExactly("info", "error", "error");
  }

  @ParameterizedTest
  @CsvSource({
    "not --crash llc, '$eax = COPY $edx', info",
    "not --crash llc, 'JMP_1 %bb.7', error",
    "not llc, 'JMP_1 %bb.7', info",
    "llc -disable-verify, '$eax = COPY $edx', error"
  })
  void onlyTheVerifierCrashesAndItAlwaysRuns(String tool, String instruction, String severity) {
    String text =
        ("# RUN: " + tool + " -mtriple=x86_64 -run-pass=none -o - %s\n")
            + ("name: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    " + instruction + "\n");

    assertThat(severities(text, "a.mir")).containsExactly(severity);
  }

  @Test
  void theStatusAndTheTextLeaveOutWhatIsExpected() {
    String text = "; RUN: not llvm-as %s\n" + UNREADABLE;

    assertThat(Invocation.fed(text, "check", "-").status()).isEqualTo(1);
    assertThat(Invocation.fed(text, "check", "--lit", "-")).isEqualTo(new Invocation(0, "", ""));
    assertThat(Invocation.fed(text, "check", "--lit", "--hints", "-").out())
        .startsWith("stdin:3:11: info: expected by this test: ");
    assertThat(Invocation.fed(UNREADABLE, "check", "--lit", "-").status()).isEqualTo(1);
  }

  @Test
  void noCorpusTestThatPassesHasAnError(@TempDir Path folder) throws IOException {
    Path root = Repository.corpus().resolve("test");
    List<String> files = SourceFinder.filesOf(root.toString());
    Stream<String> sample =
        IntStream.range(0, files.size())
            .filter(index -> index % Integer.getInteger("gate.every", 20) == 0)
            .mapToObj(files::get);
    List<Json> reports =
        Invocation.of(Stream.concat(Stream.of("check", "--lit", "--format=json"), sample).toArray())
            .out()
            .lines()
            .map(Json::parse)
            .toList();
    LitSuite blamed = new LitSuite(folder);
    for (Json report : reports) {
      if (report.at("diagnostics").each("severity").contains("error")) {
        Path file = Path.of(report.at("file").text());
        blamed.add(root.relativize(file).toString(), Files.readAllBytes(file));
      }
    }

    assertThat(reports.toString()).contains("expected by this test");
    assertThat(blamed.passing()).isEmpty();
  }

  private static List<String> severities(String text, String name) {
    return Json.parse(
            Invocation.fed(text, "check", "--lit", "--format=json", "--stdin-name=" + name, "-")
                .out())
        .at("diagnostics")
        .each("severity");
  }
}
