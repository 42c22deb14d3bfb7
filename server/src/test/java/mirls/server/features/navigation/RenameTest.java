package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import mirls.server.features.RenameRefusal;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenameTest {
  private static final String NUMBERED =
      """
      define i32 @f(i32 %0, i32 %1) {
        br label %3
      3:
        %4 = phi i32 [ %1, %2 ]
        ret i32 %4
      }
      """;
  private static final String COMDAT = "$f = comdat any\ndefine void @f() comdat { ret void }\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ‸loop:      | again  | loop(?! stays)                   | again
          %‸slot      | %spill | slot                             | spill
          name: ‸f    | h      | '(?<=@|name: )f'                 | h
          %‸low       | 7      | %low                             | %7
          JMP_1 %‸bb  | 5      | bb\\.1                           | bb.5
          ‸%0 = COPY  | 9      | '(?<=%|id: )0(?!, name)'         | 9
          %ir.‸p      | "a b"  | '(?<=%|%ir\\.)p\\b'              | "a b"
          """)
  void theResultIsStillValid(String place, String name, String old, String replacement) {
    String renamed = Marked.in(Marked.MIR, place).renamed(name);
    assertThat(renamed).isEqualTo(Marked.MIR.replaceAll(old, replacement));
    assertThat(Tools.errorsOf(renamed, "llc", "-x=mir", "-run-pass=none")).isEmpty();
  }

  @Test
  void laterNumbersCloseTheGap() {
    String renamed = Marked.in(NUMBERED, "%‸1").renamed("n");
    assertThat(renamed)
        .contains("(i32 %0, i32 %n)", "label %2", "\n2:", "%3 = phi i32 [ %n, %1 ]", "ret i32 %3");
    assertThat(Tools.errorsOf(renamed, "llvm-as", "--disable-output")).isEmpty();
  }

  @Test
  void soDoThoseOfGlobalsInBothLanguages() {
    String text =
        """
        --- |
          @0 = global ptr @2
          @1 = global ptr @0
          @2 = global ptr @1
          define void @f() { ret void }
        ...
        ---
        name: f
        body: |
          bb.0:
            $rax = MOV64ri @2
        ...
        """;
    String renamed = Marked.in(text, "@‸1 =").renamed("g");
    assertThat(renamed).isEqualTo(text.replace("@1", "@g").replace("@2", "@1"));
    assertThat(Tools.errorsOf(renamed, "llc", "-x=mir", "-mtriple=x86_64", "-run-pass=none"))
        .isEmpty();
  }

  @Test
  void aNumberThatAnUnwrittenOneFollowsIsRefused() {
    String text = "@5 = global ptr @6\n@\"\" = global i8 0\n";
    assertThatThrownBy(() -> Marked.in(text, "@‸5").renamed("g"))
        .hasMessageContaining("write its number first");
  }

  @Test
  void anImpliedComdatIsKept() {
    assertThat(Marked.in(COMDAT, "@‸f").renamed("g"))
        .contains("$f = comdat any", "@g() comdat($f)");
    assertThat(Marked.in(COMDAT, "$‸f").renamed("g"))
        .contains("$g = comdat any", "@f() comdat($g)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ‸loop:     | slot   | %slot is already in use, on line 7
          @‸g        | f      | @f is already in use
          ‸loop:     | a b    | double quotes
          ‸loop:     | ''     | double quotes
          ‸loop:     | 3      | choose a name
          ‸loop:     | "a b"  | line 27 cannot hold a name in quotes
          @‸g        | llvm.x | LLVM reserves
          %‸low      | a.b    | a virtual register has
          %‸low      | ir     | reserves the prefix %ir.
          ‸%0 = COPY | base   | takes only numbers
          JMP_1 %‸bb | exit   | only get another number
          $‸eax      | ebx    | register of the target
          CO‸PY      | x      | no name here
          """)
  void whatWouldBreakTheFileIsRefused(String place, String name, String message) {
    assertThatThrownBy(() -> Marked.in(Marked.MIR, place).renamed(name))
        .isInstanceOf(RenameRefusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLiveInsRegisterKeepsANumber() {
    String text = Marked.MIR.replace("registers:\n  - { id: 0, class: gr64 }\n", "");
    assertThatThrownBy(() -> Marked.in(text, "‸%0 = COPY").renamed("base"))
        .hasMessageContaining("takes only numbers");
  }

  @Test
  void callSitesCountBlocksFromTheTop() {
    String text =
        """
        ---
        name: f
        callSites:
          - { bb: 1, offset: 0 }
        calledGlobals:
          - { bb: 1, offset: 0, callee: f, flags: 0 }
        body: |
          bb.1:
          bb.4:
            CALL64pcrel32 @f, csr_64
        ...
        """;
    assertThat(Marked.in(text, "bb.‸1:").renamed("7")).isEqualTo(text.replace("bb.1", "bb.7"));
    String renamed = Marked.in(text, "bb.‸4:").renamed("0");
    assertThat(renamed).isEqualTo(text.replace("bb.4", "bb.0"));
    assertThat(
            Tools.errorsOf(
                renamed,
                "llc",
                "-x=mir",
                "-mtriple=x86_64",
                "-emit-call-site-info",
                "-run-pass=none"))
        .isEmpty();

    Marked position = Marked.in(text, "bb: ‸1");
    assertThat(position.show(new Definitions(position.occurrences()).at(position.cursor())))
        .containsExactly("9:bb.4");
    assertThatThrownBy(() -> position.renamed("2")).hasMessageContaining("from the top");
  }

  @Test
  void aBlocksNameIsRefusedWithoutTheIrThatGivesIt() {
    String text = "---\nname: f\nbody: |\n  bb.0.entry:\n...\n";
    assertThatThrownBy(() -> Marked.in(text, "‸entry").renamed("start"))
        .hasMessageContaining("which this file lacks");
    assertThat(Marked.in(text, "bb.‸0").renamed("3")).contains("bb.3.entry:");
  }

  @Test
  void anUnwrittenNumberIsRefused() {
    assertThatThrownBy(() -> Marked.in(NUMBERED, "%‸2").renamed("entry"))
        .hasMessageContaining("not written");
  }
}
