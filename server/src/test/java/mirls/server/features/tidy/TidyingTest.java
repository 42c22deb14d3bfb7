package mirls.server.features.tidy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.Settings;
import mirls.server.features.PassRun;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TidyingTest {
  private static final String RUN =
      "# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s | FileCheck %s\n";
  private static final String WITH_IR =
      """
      --- |
        ; ModuleID = 'a.c'
        target triple = "x86_64--"

        ; CHECK-LABEL: name: f
        define void @f() {
        entry:
          call void @g() #0 ; why this is here
          br label %exit

        exit:     ; preds = %entry
          ret void
        }

        declare void @g()

        attributes #0 = { nounwind }
      ...
      ---
      name: f
      body: |
        bb.0.entry:
          JMP_1 %bb.1.exit
        bb.1.exit:
          RET 0
      ...
      """;

  @Test
  void numbersFollowIntoTheYaml() {
    String text =
        """
        name: f
        tracksRegLiveness: true
        registers:
          - { id: 9, class: gr32, preferred-register: '%4' }
          # CHECK: %9 and %bb.7 in a comment are about the output
          - { id: 4, class: gr32 }
          - { id: 0, class: gr32 }
        liveins:
          - { reg: '$edi', virtual-reg: '%4' }
        frameInfo:
          savePoint:
            - point: '%bb.7'
          restorePoint:
            - point: '%bb.0'
        jumpTable:
          kind: block-address
          entries:
            - id: 0
              blocks: [ '%bb.0', '%bb.7' ]
        body: |
          bb.7:
            successors: %bb.0(0x80000000)
            liveins: $edi
            %4 = COPY $edi
            %named:gr32 = COPY %4
            JMP_1 %bb.0
          bb.0:
            %9 = PHI %4, %bb.7
        """;
    String renumbered =
        """
        name: f
        tracksRegLiveness: true
        registers:
          - { id: 1, class: gr32, preferred-register: '%0' }
          # CHECK: %9 and %bb.7 in a comment are about the output
          - { id: 0, class: gr32 }
          - { id: 2, class: gr32 }
        liveins:
          - { reg: '$edi', virtual-reg: '%0' }
        frameInfo:
          savePoint:
            - point: '%bb.0'
          restorePoint:
            - point: '%bb.1'
        jumpTable:
          kind: block-address
          entries:
            - id: 0
              blocks: [ '%bb.1', '%bb.0' ]
        body: |
          bb.0:
            successors: %bb.1(0x80000000)
            liveins: $edi
            %0 = COPY $edi
            %named:gr32 = COPY %0
            JMP_1 %bb.1
          bb.1:
            %1 = PHI %0, %bb.0
        """;

    assertTidies(Tidying.ALL, text, renumbered);
    assertThat(printed("x86_64", renumbered)).isEqualTo(printed("x86_64", text));
  }

  @Test
  void anUndefinedBlockDoesNotComeToMeanAnother() {
    PassRun run = run(Tidying.BLOCKS, "name: f\nbody: |\n  bb.3:\n    JMP_1 %bb.0\n");

    assertThat(run.edits()).isEmpty();
    assertThat(run.message()).contains("'f' keeps its numbers");
  }

  @Test
  void defaultsGoAndCommentsStay() {
    String text =
        """
        ---
        name:      f
        alignment: 1
        legalized: false # on purpose
        noPhis:    true
        isSSA:     false
        registers:
          - { id: 0, class: gr32, preferred-register: '', flags: [  ] }
        calleeSavedRegisters: [ ]
        frameInfo:
          stackSize: 0
          # CHECK: kept
          hasCalls:  false
        fixedStack:
          - { type: default, id: 0, offset: 8, size: 4, isImmutable: false }
        stack:
          - { id: 0, name: '', type: default, offset: 0, size: 4,
              stack-id: default, local-offset: 0, debug-info-location: '' }
          - id: 1
            offset: 0
            size: 8
        constants:
        machineFunctionInfo: {}
        body: |
          bb.0:
            %0:gr32 = MOV32ri 1
        """;
    String tidied =
        """
        ---
        name:      f
        legalized: false # on purpose
        isSSA:     false
        calleeSavedRegisters: [ ]
          # CHECK: kept
        fixedStack:
          - { id: 0, offset: 8, size: 4 }
        stack:
          - { id: 0, size: 4, local-offset: 0 }
          - id: 1
            size: 8
        body: |
          bb.0:
            %0:gr32 = MOV32ri 1
        """;

    assertTidies(Tidying.YAML, text, tidied);
    assertThat(printed("x86_64", tidied)).isEqualTo(printed("x86_64", text));
  }

  @Test
  void aListOfRegistersThatDecidesTheirOrderStays() {
    String text =
        """
        name: f
        registers:
          - { id: 1, class: gr32 }
          - { id: 0, class: gr32 }
        body: |
          bb.0:
            %0:gr32 = MOV32ri 1
            %1:gr32 = COPY %0
        """;

    assertThat(run(Tidying.YAML, text).edits()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"x86_64", "amdgcn", "riscv64"})
  void whatLlcPrintsForABareFunctionShrinksAndMeansTheSame(String triple) {
    String full = printed(triple, "name: f\nbody: |\n  bb.0:\n");
    String tidied = run(Tidying.YAML, full).result();

    assertThat(tidied.lines().count()).isLessThan(full.lines().count() / 2);
    assertThat(functions(printed(triple, tidied))).isEqualTo(functions(printed(triple, full)));
  }

  @Test
  void irThatLlvmCouldMakeUpGoesWhole() {
    assertTidies(
        Tidying.IR,
        RUN + WITH_IR,
        RUN
            + """
            # CHECK-LABEL: name: f
            # why this is here
            ---
            name: f
            body: |
              bb.0.entry:
                JMP_1 %bb.1
              bb.1:
                RET 0
            ...
            """);
  }

  @Test
  void aHeaderThatSaysSomethingStaysWithoutItsBody() {
    String text = RUN + WITH_IR.replace("@f()", "@f() optsize");
    String tidied = run(Tidying.IR, text).result();

    assertThat(tidied)
        .contains("@f() optsize {\n    ; why this is here\n  entry:\n    unreachable\n  }\n\n...")
        .doesNotContain("@g", "#0");
    assertThat(functions(printed("x86_64", tidied)))
        .isEqualTo(functions(printed("x86_64", text)).replace(".exit", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "RET 0      | RET 0 :: (load (s8) from %ir.p) | ",
        "bb.1.exit: | bb.1 (%ir-block.exit):          | ",
        "name: f~b  | name: f~stack: [{id: 0, name: x, size: 1}]~b | ",
        "ret void   | ret void, !note !{}             | ",
        "void @g() #0 | void @f()                     | ",
        "LABEL: name: f | LABEL: bb.1.exit:           | line 6 has one",
        "LABEL: name: f | LABEL: block: %bb.1 exit    | line 6 has one",
        "LABEL: name: f | LABEL: br label             | line 6 may match in it",
        "LABEL: name: f | LABEL: {{.*}} @g()          | line 6 may match in it",
        "-run-pass=none | -start-after=greedy         | does more than run MIR passes",
        "FileCheck  | grep a                          | 'grep'",
        "LABEL: name: f | LABEL: [[@LINE]]            | line 6 counts lines",
        "RUN: llc   | RUN: not llc                    | expects an error"
      })
  void aBodyThatSomethingNeedsStays(String old, String replacement, String reason) {
    String text = (RUN + WITH_IR).replace(old.replace('~', '\n'), replacement.replace('~', '\n'));
    PassRun run = run(Tidying.IR, text);

    assertThat(run.result()).contains("br label %exit", "JMP_1 %bb.1.exit");
    assertThat(String.join("; ", run.remarks())).contains(reason == null ? "" : reason);
  }

  @Test
  void irThatIsCompiledStaysHoweverSmall() {
    String text = "--- |\n  define void @f() {\n    ret void\n  }\n...\n---\nname: f\n";

    assertThat(run(Tidying.IR, RUN + text).result()).isEqualTo(RUN + "---\nname: f\n");
    assertThat(run(Tidying.IR, RUN.replace("-run-pass=none", "") + text).edits()).isEmpty();
  }

  @Test
  void aTripleThatNoRunLineGivesStays() {
    assertThat(run(Tidying.IR, RUN.replace(" -mtriple=x86_64", "") + WITH_IR).result())
        .contains("target triple", "unreachable");
  }

  @Test
  void eachPartOfASplitFileIsJudgedAlone() {
    String part = "name: f\nbody: |\n  bb.5:\n";
    String head =
        "# RUN: split-file %s %t\n# RUN: not llc %t/a.mir\n# RUN: llc %t/b.mir\n#--- a.mir\n";

    assertThat(run(Tidying.BLOCKS, head + part + "#--- b.mir\n" + part).result())
        .isEqualTo(head + part + "#--- b.mir\n" + part.replace('5', '0'));
  }

  @Test
  void aFileThatCannotBeReadIsRefused() {
    assertThatThrownBy(() -> run(Tidying.ALL, "name: f\nbody: |\n  bb.3:\n    %1 = = A\n"))
        .isInstanceOf(PassRefusal.class)
        .hasMessage("tidy: line 4 cannot be read");
  }

  /** Also as Windows saves it, and a second run finds nothing. */
  private static void assertTidies(Tidying tidying, String text, String expected) {
    assertThat(run(tidying, text).result()).isEqualTo(expected);
    assertThat(run(tidying, fromWindows(text)).result()).isEqualTo(fromWindows(expected));
    assertThat(run(tidying, expected).edits()).isEmpty();
  }

  private static String fromWindows(String text) {
    return "\uFEFF" + text.strip().replace("\n", "\r\n");
  }

  private static PassRun run(Tidying tidying, String text) {
    return tidying.run(
        new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT), Workers.INLINE);
  }

  private static String printed(String triple, String text) {
    return Tools.outputOf(
        text, "llc", "-mtriple=" + triple, "-x", "mir", "-run-pass=none", "-o", "-");
  }

  private static String functions(String printed) {
    return printed.substring(printed.indexOf("\nname:"));
  }
}
