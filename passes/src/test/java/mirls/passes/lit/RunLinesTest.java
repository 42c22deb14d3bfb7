package mirls.passes.lit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Word;
import mirls.passes.check.Fix;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunLinesTest {
  private static final String TWO_WIDTHS =
      """
      ; RUN: sed 's/iXLen/i32/g' %s | llc -mtriple=riscv32
      ; RUN: sed 's/iXLen/i64/g' %s | llc -mtriple=riscv64
      define iXLen @f(iXLen %a, i64 %b) {
        %c = add iXLen %a, 1
        ret iXLen %c
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          RUN: a -o %t; b&&c|d ';' "x|y"                                 ¦ a -o %t / b / c / d ; x|y
          RUN: sed 's/"a"/b/' "it's" a\\ b                                ¦ sed s/"a"/b/ it's a b
          DEFINE: %{a} = x ~ DEFINE: %{b} = %{a} \\ ~ DEFINE: y ~ RUN: %{b} ¦ x y
          DEFINE: %{a} = ~ DEFINE: %{b} = t -k=%{a} ~ REDEFINE: %{a} = 1 ~ RUN: %{b} ~ REDEFINE: %{a} = 2 ~ RUN: %{b} ¦ t -k=1 / t -k=2
          DEFINE: %{a} = %{b} ~ DEFINE: %{b} = x ~ RUN: %{a}             ¦ %{b}
          DEFINE: %{a} = %{a}%{a} ~ RUN: %{a}                            ¦ %{a}%{a}
          RUN: a ~ END. ~ RUN: b                                         ¦ a
          """)
  void theyAreReadAsLitDoes(String lines, String commands) {
    SourceText source = new SourceText("; " + lines.replace(" ~ ", "\r\n; "));
    assertThat(
            RunLine.all(source).stream()
                .flatMap(it -> it.commands().stream())
                .map(it -> it.stream().map(Word::text).collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" / ")))
        .isEqualTo(commands);
  }

  @Test
  void definitionsThatDoubleEachOtherEnd() {
    String text =
        IntStream.range(0, 60)
            .mapToObj(it -> "; DEFINE: %%{a%d} = %%{a%d}%%{a%2$d}\n".formatted(it + 1, it))
            .collect(Collectors.joining("", "; DEFINE: %{a0} = x\n", "; RUN: %{a60}\n"));
    assertThat(RunLine.all(new SourceText(text))).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          RUN: llc \\                                   ¦ 1 RUN: lit.script        ¦ no RUN: line goes on
          DEFINE: a = b ~ RUN: llc                     ¦ 1 DEFINE: lit.script     ¦ %{name} = value
          DEFINE: %{a} = ~ DEFINE: %{a} = b ~ RUN: llc ¦ 2 %{a} lit.script        ¦ REDEFINE:
          RUN: llc -mtriple=x86_64 -mcpu=skylak        ¦ 1 skylak lit.unknown-option ¦ did you mean 'skylake'
          RUN: llc -run-pass=machine-cse,machinecse,1  ¦ 1 machinecse lit.unknown-option ¦ did you mean 'machine-cse'
          RUN: opt -passes='function(gvn<pre>,licn),print<domtree>' ¦ 1 licn lit.unknown-option ¦ 'licm'
          RUN: llc -mattr '+avx,-sse9' -march=x86-64   ¦ 1 sse9 lit.unknown-option ¦ no feature of X86
          DEFINE: %{c} = llc -mtriple=aarch64 -mcpu=z9 ~ RUN: %{c} ~ RUN: %{c} ¦ 1 z9 lit.unknown-option ¦ CPU of AArch64
          """)
  void aMistakeIsMarked(String lines, String finding, String message) {
    Checked checked = Checked.of("; " + lines.replace(" ~ ", "\n; ") + "\n", Language.IR);
    assertThat(shown(checked)).containsExactly(finding);
    assertThat(checked.diagnostics().get(0).message()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DEFINE: %{check} = FileCheck %s --check-prefix=FOO ~ RUN: opt %s | %{check} ~ FOO-LABEL: f",
        "RUN: opt %s -o %t; FileCheck %s --check-prefix=A < %t; FileCheck %s < %t ~ A-LABEL: f ~ CHECK: f",
        "RUN: opt %s | FileCheck %s ~ CHECK: f ~ CHECK-NEXT{ LITERAL }: [[",
        "RUN: opt %s | FileCheck %S/other.txt --check-prefix=A",
        "RUN: opt %s | not FileCheck %s ~ CHECK: [[X]]",
        "RUN: opt %s | FileCheck %s %flags ~ CHECK: [[X]]",
        "RUN: llc -mtriple=aarch64 -mcpu=apple-m1 -mattr=+all",
        "RUN: llc -mtriple=x86_64 -mcpu=%cpu -mattr=help",
        "RUN: not llc -mtriple=x86_64 -mcpu=none-such",
        "RUN: opt -load-pass-plugin=own.so -passes=own",
        "RUN: llc -mtriple=x86_64 -mcpu=odd 2>&1 | FileCheck %s ~ CHECK: 'odd' is not a recognized processor"
      })
  void theseAreQuiet(String lines) {
    assertThat(shown(Checked.of("; " + lines.replace(" ~ ", "\n; ") + "\n", Language.IR)))
        .isEmpty();
  }

  @Test
  void eachVariantIsCheckedAndItsFindingsAreAtTheirTruePlaces() {
    assertThat(shown(Checked.of(TWO_WIDTHS, Language.IR))).isEmpty();
    assertThat(shown(Checked.of("\uFEFF" + TWO_WIDTHS.replace("\n", "\r\n").strip(), Language.IR)))
        .containsExactly("1  syntax.byte-order-mark");

    Checked inOne = Checked.of(TWO_WIDTHS.replace("%a, 1", "%a, %b"), Language.IR);
    assertThat(shown(inOne)).containsExactly("4 %b ir.type");
    assertThat(inOne.diagnostics().get(0).message()).endsWith("(after sed, for the RUN line at 1)");
    assertThat(inOne.fixesOf(inOne.diagnostics().get(0))).isEmpty();

    Checked inBoth = Checked.of(TWO_WIDTHS.replace("ret iXLen %c", "ret iXLen %d"), Language.IR);
    assertThat(shown(inBoth)).containsExactly("5 %d ir.undefined");
    assertThat(inBoth.diagnostics().get(0).message()).doesNotContain("sed");
    assertThat(
            shown(Checked.of(TWO_WIDTHS.replace("add iXLen %a, 1", "fneg iXLen %a"), Language.IR)))
        .singleElement()
        .asString()
        .matches("4 (iXLen|%a|iXLen %a|fneg) .*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sed -e 's,iXLen,iY,g' -e s/iY/i8/g < %s | opt",
        "cat %s | sed -E 's/\\biX.en\\b/i8/g; s/^nothing$//' | opt",
        "sed s/iXLen/i8/g %s > %t.ll\n; RUN: opt %t.ll",
        "cp %s %t.ll && sed -i 's/i[XY]Len/i8/g' %t.ll && llvm-as %t.ll"
      })
  void otherWaysToSubstituteAreFollowed(String command) {
    String text = "; RUN: " + command + "\n" + TWO_WIDTHS.substring(TWO_WIDTHS.indexOf("define"));
    assertThat(shown(Checked.of(text.replace("%a, 1", "%a, %b"), Language.IR)))
        .singleElement()
        .asString()
        .endsWith(" %b ir.type");
  }

  @Test
  void withoutTheFlagOnlyTheFirstOfALineIsReplaced() {
    assertThat(shown(Checked.of(TWO_WIDTHS.replace("/g'", "/'"), Language.IR)))
        .first()
        .asString()
        .startsWith("3 iXLen");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sed 's/i\\(X\\)L.*n/\\1/' %s",
        "sed -n '/a/p' %s",
        "sed /a/d %s",
        "awk '{print}' %s",
        "%python %s"
      })
  void anythingElseGivesOneNote(String filter) {
    String text =
        "; RUN: "
            + filter
            + " | opt\n; RUN: "
            + filter
            + " | llc\n"
            + TWO_WIDTHS.substring(TWO_WIDTHS.indexOf("define"));
    assertThat(shown(Checked.of(text, Language.IR)))
        .singleElement()
        .asString()
        .endsWith("lit.preprocessed");
  }

  @Test
  void aTextThatIsAlsoReadAsItIsKeepsItsErrors() {
    for (String line :
        List.of(
            "opt %s | sed s/iXLen/i8/g | opt",
            "opt %s && sed s/iXLen/i8/g %s | opt", "grep RUN %s | count 1")) {
      String text = "; RUN: " + line + "\ndeclare iXLen @f()\n";
      assertThat(shown(Checked.of(text, Language.IR)))
          .as(line)
          .singleElement()
          .asString()
          .startsWith("2 @f");
    }
  }

  @Test
  void onlyThePartThatIsRewrittenIsExcused() {
    String text =
        """
        ; RUN: split-file %s %t
        ; RUN: sed s/TYPE/i8/ %t/a.ll | opt | FileCheck %t/a.ll
        ; RUN: opt %t/b.ll | FileCheck %t/b.ll
        ;--- a.ll
        ; CHECK: [[X:f]]
        declare TYPE @f()
        ;--- b.ll
        ; CHECK: [[X]]
        declare TYPE @f()
        """;
    assertThat(shown(Checked.of(text, Language.IR)))
        .map(it -> it.substring(0, 3))
        .containsExactly("8 X", "9 @");
  }

  private static List<String> shown(Checked checked) {
    SourceText source = checked.source();
    return checked.diagnostics().stream()
        .map(
            it ->
                (source.lineOf(it.span().start()) + 1)
                    + " "
                    + source.slice(it.span())
                    + " "
                    + it.code())
        .toList();
  }

  @Test
  void aBackendThatTheTablesLackMayHaveAnyPass() {
    assertThat(shown(Checked.of("; RUN: opt -mtriple=toy -passes=toy-lower %s\n", Language.IR)))
        .singleElement()
        .asString()
        .endsWith("target.unknown-triple");
  }

  @Test
  void aMisspeltNameHasFixesOfWhichNoneIsPreferred() {
    String text =
        """
    # RUN: llc -mtriple=x86_64 -mattr='+sse2,+avx3f' -run-pass=machine-cs %s -o - | FileCheck %s
    # CHECK: [[X:%[0-9]+]]:gr32 = MOVV32ri 1
    # CHECK-NOT: = MOVV32ri 2
    """;
    Checked checked = Checked.of(text, Language.MIR);
    assertThat(shown(checked))
        .map(it -> it.split(" ", -1)[1])
        .containsExactly("avx3f", "machine-cs", "MOVV32ri");
    List<Fix> fixes =
        checked.diagnostics().stream().flatMap(it -> checked.fixesOf(it).stream()).toList();
    assertThat(fixes)
        .noneMatch(Fix::isPreferred)
        .map(checked::after)
        .contains(text.replace("machine-cs", "machine-cse"), text.replaceFirst("MOVV", "MOV"));
  }
}
