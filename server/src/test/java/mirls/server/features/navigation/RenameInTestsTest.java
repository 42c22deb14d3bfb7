package mirls.server.features.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.server.features.RenameRefusal;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A test passes after a rename as before, or the user is told that it may not. */
class RenameInTestsTest {

  private static final String IR =
      """
      ; RUN: opt -S %s | FileCheck %s
      ; RUN: llc -mtriple=arm64-apple-ios < %s | FileCheck %s --check-prefix=ASM
      @total = global i32 0
      ; CHECK-LABEL: define i32 @add(
      ; CHECK-NEXT: entry:
      ; CHECK-NEXT: %sum = add i32 %x, 1
      ; CHECK: store i32 %sum, ptr @total
      ; ASM-LABEL: _add:
      ; ASM: _total@PAGE
      define i32 @add(i32 %x) {
      entry:
        %sum = add i32 %x, 1
        store i32 %sum, ptr @total
        ret i32 %sum
      }

      define i32 @add2(i32 %x) {
      ; CHECK-LABEL: @add2(
      ; CHECK: %sum = call i32 @add(i32 %x)
      ; ASM-LABEL: _add2:
      ; ASM: bl _add
        %sum = call i32 @add(i32 %x)
        ret i32 %sum
      }
      """;
  private static final String MIR =
      """
      # RUN: llc -mtriple=x86_64 -run-pass=none -o - %s | FileCheck %s
      --- |
        define void @f(ptr %p) {
        top:
          ret void
        }
      ...
      ---
      name: f
      body: |
        ; CHECK-LABEL: name: f
        ; CHECK: bb.{{[0-9]+}}.top:
        ; CHECK-NEXT: [[A:%[0-9]+]]:gr64 = COPY $rdi
        ; CHECK-NEXT: %low:gr32 = MOV32rm [[A]], 1, $noreg, 0, $noreg :: (load (s32) from %ir.p)
        ; CHECK-NEXT: COPY %low.sub_8bit
        ; CHECK-NEXT: COPY %0
        bb.0.top:
          %0:gr64 = COPY $rdi
          %low:gr32 = MOV32rm %0, 1, $noreg, 0, $noreg :: (load (s32) from %ir.p)
          $al = COPY %low.sub_8bit
          $rcx = COPY %0
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ll  | '@‸add(i32 %x) {'  | plus | 6
          ll  | '@‸total ='        | all  | 4
          ll  | '\\n‸entry:'        | top  | 2
          ll  | '  %‸sum = add'    | s    | 5
          ll  | '  %‸sum = call'   | s    | 3
          mir | '\\nname: ‸f'       | g    | 3
          mir | '  ‸top:'          | up   | 3
          mir | 'ptr %‸p'          | q    | 3
          mir | '  %‸low:'         | half | 4
          mir | '  %‸0:gr64'       | 7    | 3
          mir | '  bb.‸0.top'      | 4    | 1
          """)
  void theEditsReachThePatterns(String extension, String place, String name, int edits)
      throws IOException {
    Marked marked = Marked.in(extension.equals("ll") ? IR : MIR, place.replace("\\n", "\n"));
    Rename.Outcome outcome = new Rename(marked.occurrences()).to(marked.cursor(), name);
    assertThat(outcome.edits()).hasSize(edits);
    assertThat(passes(Edit.apply(marked.text(), outcome.edits()), "a." + extension)).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '  %‸0:gr64'    | base  | ; CHECK: RET            | lines 13, 16
          '  %‸low:'      | 5     | ; CHECK: RET            | 14, 15, 16
          'ptr %‸p'       | q     | ; CHECK: %ir.p1         | line 22
          'void @‸f'      | g     | ; CHECK: {{f or g}}     | line 22
          'void @‸f'      | g     | ; CHECK: @kernel.f.lds  | line 22
          'ptr %‸p'       | p_2   | ; CHECK: %[[P:[a-z.]+]] | line 22
          'void @‸f'      | G     | ; CHECK: {{@[a-z]*}}    | line 22
          'void @‸f'      | g     | '; RUN: lto -r %t.o,f,p' | line 22
          '  ‸top:'       | up    | ; CHECK: Succ: top      | line 22
          'void @‸f'      | "a b" | ; CHECK: RET            | line 11
          'void @‸f'      | spill | ; CHECK-NOT: spill      | line 22
          'ptr %‸p'       | ptr   | ; CHECK: 3:20: bad ~ ; RUN: not llc %s | line 22
          'void @‸f'      | g     | INLINEASM &"call f", 1  | line 22
          'void @‸f'      | g     | ; RUN: llc -only=f %s   | line 22
          """)
  void whatCannotBeFollowedIsNamed(String place, String name, String more, String lines) {
    Marked marked = Marked.in(MIR + "    " + more.replace(" ~ ", "\n    ") + "\n", place);
    assertThat(new Rename(marked.occurrences()).to(marked.cursor(), name).warning())
        .get()
        .asString()
        .contains(lines + " may depend");
  }

  @Test
  void namingANumberedGlobalCastsDoubtOnTheOtherNumbers() {
    Marked marked =
        Marked.in(
            """
            ; RUN: opt -S %s | FileCheck %s
            ; CHECK: @1 = global i8 2
            ; CHECK: %0 = type
            @0 = global i8 1
            @1 = global i8 2
            """,
            "@‸0");
    assertThat(new Rename(marked.occurrences()).to(marked.cursor(), "g").warning())
        .get()
        .asString()
        .contains("line 2 may depend");
  }

  @Test
  void aStructInTheNameOfAnIntrinsicIsNamed() {
    Marked marked =
        Marked.in(
            """
            ; RUN: opt -S %s | FileCheck %s
            ; CHECK: @llvm.ssa.copy.s_pairs
            %pair = type { i8, i8 }
            declare %pair @llvm.ssa.copy.s_pairs(%pair)
            """,
            "%‸pair =");
    assertThat(new Rename(marked.occurrences()).to(marked.cursor(), "two").warning())
        .get()
        .asString()
        .contains("line 2 may depend");
  }

  @Test
  void otherThingsOfThatNameStay() {
    String text =
        """
    ; RUN: llc %s -o - | FileCheck %s
    ; CHECK-LABEL: sum_all:
    ; CHECK: .asciz "sum_all"
    define void @sum_all(i32 %sum_all) {
      ret void
    }
    !0 = !{!"sum_all"}
    """;
    assertThat(Marked.in(text, "@‸sum_all").renamed("g"))
        .contains("LABEL: g:", ".asciz \"sum_all\"");
    assertThat(Marked.in(text, "%‸sum_all").renamed("g")).contains("LABEL: sum_all:");
  }

  @Test
  void aPlainRenameHasNoWarning() {
    Marked marked = Marked.in(MIR + "    ; CHECK: @{{[a-z]+}}, %{{[a-f]+}}\n", "void @‸f");
    assertThat(new Rename(marked.occurrences()).to(marked.cursor(), "g").warning()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          machineFunctions | mir | (?m)^name:\\s*'?()\\w            | 98
          blocks           | mir | (?m)^\\s*bb\\.\\d+\\.()[a-zA-Z]  | 90
          functions        | ll  | (?m)^define [^@]*@()\\w          | 90
          values           | ll  | (?m)^\\s+%()[a-zA-Z][\\w.]* =    | 90
          """)
  void soItIsInTheCorpus(String kind, String extension, String place, int leastPercent)
      throws IOException {
    int wanted = Integer.getInteger(kind, 15);
    List<Path> files;
    try (Stream<Path> all = Files.walk(Repository.corpus().resolve("test"))) {
      files =
          new ArrayList<>(
              all.filter(it -> it.toString().endsWith("." + extension)).sorted().toList());
    }
    Collections.shuffle(files, new Random(Integer.getInteger("seed", 1)));
    int tried = 0;
    int passing = 0;
    int warned = 0;
    List<Path> silent = new ArrayList<>();
    for (Path file : files) {
      if (tried == wanted) {
        break;
      }
      String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      String name = file.getFileName().toString();
      Matcher first = Pattern.compile(place).matcher(text);
      if (!first.find() || !passes(text, name)) {
        continue;
      }
      tried++;
      Marked marked = new Marked(text, first.start(1), Language.of(name, text));
      try {
        Rename.Outcome outcome = new Rename(marked.occurrences()).to(marked.cursor(), "renamed_it");
        warned += outcome.warning().isPresent() ? 1 : 0;
        if (passes(Edit.apply(text, outcome.edits()), name)) {
          passing++;
        } else if (outcome.warning().isEmpty()) {
          silent.add(file);
        } else {
          System.out.println("warned: " + file + ": " + outcome.warning().get());
        }
      } catch (RenameRefusal refusal) {
        // A block that only MIR names has no name to change, and an unwritten number cannot move.
        assertThat(refusal)
            .as("%s", file)
            .hasMessageMatching(".*(which this file lacks|write its number first)");
        tried--;
      }
    }
    System.out.printf(
        "%s: %d of %d still pass, %d warnings, %d fail without one%n",
        kind, passing, tried, warned, silent.size());
    assertThat(silent).isEmpty();
    assertThat(passing).isGreaterThanOrEqualTo(tried * leastPercent / 100);
  }

  /** Runs the RUN lines in a shell, with the substitutions that most tests need. */
  private boolean passes(String text, String name) throws IOException {
    SourceText source = new SourceText(text);
    List<RunLine> lines = RunLine.all(source);
    StringBuilder script = new StringBuilder("set -eo pipefail\n");
    for (RunLine line : lines) {
      script
          .append("{ ")
          .append(source.slice(line.span()).replaceAll("(\\\\\\s*\\n.*?)?RUN:", " "))
          .append("; }\n");
    }
    Path scratch = Files.createTempDirectory(folder, "run");
    Files.writeString(scratch.resolve(name), text);
    Files.writeString(
        scratch.resolve("script"),
        script
            .toString()
            .replace("%s", name)
            .replace("%t", "temporary")
            .replace("%llc_dwarf", "llc"));
    ProcessBuilder builder =
        new ProcessBuilder("bash", "script")
            .directory(scratch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder.environment().put("PATH", Tools.llvm() + File.pathSeparator + System.getenv("PATH"));
    builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
    Process shell = builder.start();
    shell.getOutputStream().close();
    boolean hasEnded =
        shell.onExit().thenApply(it -> true).completeOnTimeout(false, 60, TimeUnit.SECONDS).join();
    shell.descendants().forEach(ProcessHandle::destroyForcibly);
    return hasEnded && !lines.isEmpty() && shell.exitValue() == 0;
  }
}
