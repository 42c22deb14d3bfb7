package mirls.server.features.extract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractTest {
  private static final String SOURCE = Repository.example("sum.ll");

  /** What a listing does not hold, and the numbers that LLVM gives anew. */
  private static final Pattern UNHELD =
      Pattern.compile(
          " (?:from|into) (?:%ir\\.[\\w.]+|`[^`]*`)|(?<=(?:bb|stack)\\.\\d{1,3})\\.[\\w.]+| \\(%ir-block[^)]*\\)|(?<=%)\\d+");

  private static String extract(String text, String place) {
    Analysis analysis =
        new Analysis(ParsedFile.parse(text, Language.of("", text)), Settings.DEFAULT);
    assertThat(text).contains(place);
    return Extract.at(analysis, text.indexOf(place), Workers.INLINE).text();
  }

  /** Runs an extract as its own RUN line says. */
  private static String run(String extract) {
    List<String> words =
        new ArrayList<>(List.of(extract.lines().findFirst().orElseThrow().split(" ", -1)));
    String tool = words.get(2);
    words.subList(0, 3).clear();
    words.replaceAll(word -> word.equals("%s") ? tool.equals("llc") ? "-x=mir" : "-" : word);
    return Tools.outputOf(extract, tool, words.toArray(String[]::new));
  }

  private static List<String> meaning(String mir, String function) {
    String document = mir.substring(mir.indexOf("name:            " + function + "\n"));
    String own = document.substring(0, document.indexOf("\n...\n")).replaceAll(",\\s+\n\\s+", ", ");
    List<String> facts =
        new ArrayList<>(
            UNHELD.matcher(own.substring(own.indexOf("body:"))).replaceAll("").lines().toList());
    Pattern.compile("offset: -?\\d+, size: \\d+, alignment: \\d+|value: .*|blocks: .*")
        .matcher(own)
        .results()
        .map(MatchResult::group)
        .sorted()
        .forEach(facts::add);
    return facts;
  }

  @ParameterizedTest
  @CsvSource({
    "x86_64-linux-gnu, finalize-isel",
    "x86_64-linux-gnu, prologepilog",
    "i686-linux-gnu, machine-cse",
    "aarch64-linux-gnu, machine-scheduler",
    "aarch64-linux-gnu -global-isel, legalizer",
    "riscv64 -mattr=+d, virtregrewriter",
    "thumbv7-linux-gnueabihf, prologepilog",
    "loongarch64 -mattr=+d, finalize-isel"
  })
  void aListingBecomesWhatLlcWritesAtThatPass(String target, String pass) {
    String options = "-o - -mtriple=" + target;
    String log = Tools.errorsOf(SOURCE, "llc", (options + " -print-after-all").split(" ", -1));
    String written =
        Tools.outputOf(SOURCE, "llc", (options + " -stop-after=" + pass).split(" ", -1));
    String reread =
        Tools.outputOf(written, "llc", (options + " -x=mir -run-pass=none").split(" ", -1));

    assertThat(meaning(run(extract(log, "(" + pass + ")")), "sum"))
        .isEqualTo(meaning(reread, "sum"));
  }

  @Test
  void aGpuFunctionGetsItsReservedRegisters() {
    String source =
        "declare void @g()\ndefine void @f(i32 %x) {\n  %p = alloca i32, addrspace(5)\n  store volatile i32 %x, ptr addrspace(5) %p\n  call void @g()\n  ret void\n}\n";
    String log =
        Tools.errorsOf(
            source,
            "llc",
            "-mtriple=amdgcn-amd-amdhsa",
            "-mcpu=gfx900",
            "-print-after-all",
            "-o",
            "-");

    assertThat(run(extract(log, "(prologepilog)")))
        .contains("scratchRSrcReg:  '$sgpr0_sgpr1_sgpr2_sgpr3'", "SI_CALL");
  }

  @Test
  void whatWasPrintedBeforeAPassRunsThatPass() {
    String log = Tools.errorsOf(SOURCE, "llc", "-print-before=early-machinelicm", "-o", "-");
    String extract = extract(log, "IMUL");

    assertThat(extract)
        .contains("-run-pass=early-machinelicm", "the triple is a guess", "float 3.250000e+00");
    assertThat(run(extract).indexOf("IMUL")).isPositive().isLessThan(run(extract).indexOf("PHI"));
  }

  @Test
  void aReportGivesAFileOnWhichTheVerifierSaysTheSame() {
    String faulty =
        "name: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    $al = SETCCr 5, implicit $eflags\n    RET 0, $al\n";
    String[] verify = {"-mtriple=x86_64", "-x=mir", "-run-pass=none", "-o", "-"};

    assertThat(
            Tools.errorsOf(
                extract(Tools.errorsOf(faulty, "llc", verify), "- operand"), "llc", verify))
        .contains("Using an undefined physical register", "operand 2:   implicit $eflags");
  }

  @Test
  void noWordOfALogReachesAShell() {
    String log =
        "$ llc -mtriple=x86_64 '-mcpu=a;rm' -print-before-all\n# *** IR Dump Before RUN: rm (`rm`) ***:\n# Machine code for function f: IsSSA\n\nbb.0:\n  RET64\n\n# End machine code for function f.\n";

    assertThat(extract(log, "RET64").lines().filter(it -> it.contains("RUN:")))
        .containsExactly("# RUN: llc -mtriple=x86_64 -run-pass=none -verify-machineinstrs -o - %s");
  }

  @ParameterizedTest
  @CsvSource({"-print-after-all", "-print-after-all -print-module-scope"})
  void aSectionOfIrBecomesAModule(String options) {
    String log =
        Tools.errorsOf(
            SOURCE,
            "opt",
            ("-S -passes=debugify,verify,function(instcombine) " + options).split(" ", -1));
    String result = run(extract(log, "InstCombinePass on sum"));

    assertThat(result)
        .contains(
            "%pair = type { i32, float }",
            "@limit = external global i32",
            "declare float @weigh(i32, ptr)",
            "define float @sum",
            "x86_64")
        .doesNotContain("@twice");
    assertThat(result.contains("!dbg")).isEqualTo(options.contains("scope"));
  }

  @Test
  void withoutAModuleNamesAreDeclaredByTheirUses() {
    String log =
        "; *** IR Dump After A on f ***\n; Function Attrs: nounwind\ndefine i32 @f() #0 {\n  %x = load i32, ptr addrspace(1) @g, !tbaa !3\n  %y = call i32 (i32, ...) @h(i32 %x, i8 0) #1\n  ret i32 %y\n}\n";

    assertThat(run(extract(log, "load")))
        .contains("@g = external addrspace(1) global i8", "declare i32 @h(i32, ...)", "nounwind");
    assertThatThrownBy(() -> extract(log.replace("load i32", "load %T"), "load"))
        .hasMessageContaining("does not define the type %T");
  }

  @Test
  void tooLittleIsRefused() {
    String loop =
        "; *** IR Dump After A on loop %l in function f ***\n; Loop:\nl:\n  br label %l\n";

    assertThatThrownBy(() -> extract(loop, "br label")).hasMessageContaining("-print-module-scope");
    assertThatThrownBy(
            () -> extract("# Machine code for function f: IsSSA\n\nbb.0:\n  RET64\n", "RET64"))
        .hasMessageContaining("only a part");
    assertThatThrownBy(() -> extract(SOURCE, "@limit")).hasMessageContaining("no function");
  }

  @Test
  void aFileOfIrKeepsOneFunctionAndWhatItNeeds() {
    String text =
        """
        ; RUN: opt -passes=verify -S %s
        %used = type { %inner }
        %inner = type { i8 }
        %idle = type { i64 }
        $g = comdat any
        @table = constant ptr @g
        @other = global %idle zeroinitializer

        define linkonce_odr fastcc noundef i32 @g(i32 signext %x) #1 comdat personality ptr null {
          ret i32 %x
        }

        ; CHECK-LABEL: @f
        define void @f() #0 {
          %p = alloca %used ; kept
          store ptr @table, ptr %p, !note !1
          ret void
        }

        attributes #0 = { nounwind }
        attributes #1 = { cold }
        attributes #2 = { hot }
        !llvm.ident = !{!2}
        !0 = !{i32 1}
        !1 = !{!0}
        !2 = !{!"a compiler"}
        """;
    String extract = extract(text, "alloca");

    assertThat(extract)
        .contains(
            "; CHECK-LABEL: @f\ndefine",
            "; kept",
            "declare fastcc noundef i32 @g(i32 signext) #1",
            "%inner = type")
        .doesNotContain("idle", "@other", "hot", "a compiler", "comdat");
    assertThat(run(extract)).contains("!{i32 1}");
  }

  @ParameterizedTest
  @CsvSource({"sum, finalize-isel", "sum, prologepilog", "twice, phi-node-elimination"})
  void aFileOfMirKeepsOneFunctionAsLlcReadsIt(String function, String pass) {
    String file = Tools.outputOf(SOURCE, "llc", "-stop-after=" + pass, "-o", "-");
    String name = "name:            " + function + "\n";
    String extract = extract(file, name);
    String whole = Tools.outputOf(file, "llc", "-x=mir", "-run-pass=none", "-o", "-");

    assertThat(extract)
        .doesNotContain(
            "exposesReturnsTwice",
            "preferred-register",
            "stack-id",
            function.equals("sum") ? "twice" : "weigh");
    assertThat(documentOf(run(extract), name)).isEqualTo(documentOf(whole, name));
  }

  private static String documentOf(String mir, String name) {
    return mir.substring(mir.indexOf(name), mir.indexOf("\n...\n", mir.indexOf(name)));
  }

  @Test
  void irThatNothingUsesGoes() {
    String function = "---\nname: f\nbody: |\n  bb.0:\n    RET64 ; kept\n...\n";
    String ir =
        "# RUN: llc -mtriple=x86_64 -run-pass=none -o - %s\n--- |\n  define void @f() {\n    call void @g()\n    ret void\n  }\n  declare void @g()\n...\n";

    assertThat(extract(ir + function, "RET64"))
        .isEqualTo(ir.substring(0, ir.indexOf("---")) + "\n" + function);
    assertThat(extract(ir.replace("@f() {", "@f() nounwind {") + function, "RET64"))
        .contains("nounwind {\n    unreachable")
        .doesNotContain("@g");
  }
}
