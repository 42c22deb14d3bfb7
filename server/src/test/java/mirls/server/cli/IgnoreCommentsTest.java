package mirls.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.server.testing.Json;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnoreCommentsTest {
  private static final String FUNCTION =
      "define void @f() {\n%s\n  %%z = add i32 %%b, 1\n  ret void\n}\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "%y = add i32 %a, 1 ; mirls-ignore ir.undefined                        | 3 ir.undefined",
        "%y = add i32 %a, 1\t;mirls-ignore ir.type, ir.undefined -- it's \"ok  | 3 ir.undefined",
        "; mirls-ignore ir.undefined~%y = add i32 %a, 1                        | 4 ir.undefined",
        "; mirls-ignore ir.undefined~; mirls-ignore ir.type~%y = add i32 %a, 1 | 5 ir.undefined",
        "%y = add i32 %a, 1 ; mirls-ignore ir.type        | 2 ir.undefined, 3 ir.undefined",
        "; mirls-ignore ir.undefined~~%y = add i32 %a, 1  | 4 ir.undefined, 5 ir.undefined",
        "%\"; mirls-ignore ir.undefined \" = add i32 %a, 1 | 2 ir.undefined, 3 ir.undefined",
        "; the words mirls-ignore are prose here          | 3 ir.undefined"
      })
  void aCommentSilencesItsCodeOnOneLine(String lines, String left) {
    String text = FUNCTION.formatted(lines.replace('~', '\n'));

    assertThat(String.join(", ", found(text, "a.ll"))).isEqualTo(left);
    assertThat(found("\uFEFF" + text.replace("\n", "\r\n"), "a.ll"))
        .filteredOn(it -> !it.contains("byte-order-mark"))
        .isEqualTo(found(text, "a.ll"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "; mirls-ignore ir.undefind       | 'ir.undefind'; did you mean 'ir.undefined'?",
        "; mirls-ignore                   | expected the code to silence",
        "; mirls-ignore: ir.undefined     | found 'mirls-ignore:'",
        "; mirls-ignore ir.type as agreed | a reason follows '--'",
        "; CHECK: a ; mirls-ignore ir.type | put it on a line of its own"
      })
  void aMistakeGetsAMessage(String comment, String message) {
    Invocation check = Invocation.fed("; RUN: FileCheck %s\n; CHECK: b\n" + comment, "check", "-");

    assertThat(check.out()).startsWith("stdin:3:").contains(message, "[ignore.malformed]");
    assertThat(check.status()).isZero();
  }

  @Test
  void itWorksInYamlAndInABody() {
    String text =
        """
        # RUN: llc -mtriple=x86_64 -run-pass=none -o - %s
        name: f
        tracksRegLiveness: true
        ownKey: 1 # mirls-ignore mir.unknown-key
        # mirls-ignore mir.unknown-key
        otherKey: 1
        body: |
          bb.0:
            $eax = COPY $edx ; mirls-ignore mir.liveness
            ; mirls-ignore mir.liveness
            $eax = COPY $ecx
        """;

    assertThat(found(text.replace("mirls-ignore", "about"), "a.mir")).hasSize(4);
    assertThat(found(text, "a.mir")).isEmpty();
    assertThat(Invocation.fed(text, "check", "-").status()).isZero();
  }

  @Test
  void llvmTakesNoNotice() {
    String text =
        """
        # mirls-ignore mir.yaml
        name: f # mirls-ignore mir.yaml -- a reason
        body: |
          bb.0: ; mirls-ignore mir.successor
            ; mirls-ignore mir.liveness
            RET 0 ; mirls-ignore mir.liveness
        """;
    String[] options = {"-mtriple=x86_64", "-x", "mir", "-run-pass=none", "-o", "-"};

    assertThat(Tools.outputOf(text, "llc", options))
        .isEqualTo(Tools.outputOf(text.replaceAll("[#;].*", ""), "llc", options));
  }

  private static List<String> found(String text, String name) {
    return Json.parse(
            Invocation.fed(text, "check", "--format=json", "--stdin-name", name, "-").out())
        .at("diagnostics")
        .items()
        .stream()
        .map(it -> it.at("line").text() + " " + it.at("code").text())
        .toList();
  }
}
