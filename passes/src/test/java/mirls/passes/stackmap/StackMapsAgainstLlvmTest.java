package mirls.passes.stackmap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Corpus;
import mirls.passes.testing.EmittedStackMap;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The section that mirls prints of late MIR is the one in the object that llc goes on to make. */
class StackMapsAgainstLlvmTest {
  private static final Pattern USES_STACK_MAPS =
      Pattern.compile(
          "experimental\\.(gc\\.statepoint|stackmap|patchpoint)|\\b(STATEPOINT|STACKMAP|PATCHPOINT) ");
  private static final Pattern HAS_FRAME = Pattern.compile("stackSize: +[1-9]|1, 8, \\$");
  private static final String LATE = "stackmap-liveness";
  private static final List<String> IN_REGISTERS =
      List.of(
          "-max-registers-for-gc-values=4",
          "-use-registers-for-deopt-values",
          "-fixup-allow-gcptr-in-csr");

  private static final String EVERY_KIND =
      """
      declare void @g()
      define void @values(i64 %w, i32 %n, ptr %p) {
        %cell = alloca i64
        call void (i64, i32, ...) @llvm.experimental.stackmap(i64 -1, i32 0, i64 %w, i32 %n, ptr %cell, i32 -1, i64 4294967295, i64 -4294967296, i64 4294967295)
        %r = call anyregcc i64 (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.i64(i64 6, i32 40, ptr null, i32 1, i64 %w, ptr %p)
        store i64 %r, ptr %p
        ret void
      }
      define void @realigned() {
        %cell = alloca i64, align 64
        call void (i64, i32, ...) @llvm.experimental.stackmap(i64 7, i32 0, ptr %cell, i64 8589934592)
        ret void
      }
      define void @grows(i32 %n) {
        %cells = alloca i64, i32 %n
        call void (i64, i32, ...) @llvm.experimental.stackmap(i64 8, i32 0, ptr %cells)
        ret void
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x86_64-linux-gnu",
        "x86_64-linux-gnux32",
        "aarch64-linux-gnu",
        "riscv64",
        "powerpc64le-linux-gnu",
        "s390x-linux-gnu"
      })
  void everyKindOfLocation(String triple) {
    assertThat(compare(EVERY_KIND, List.of("-mtriple=" + triple), triple)).hasValue(4L);
  }

  @Test
  void loongArchHasOnlyStatepoints() {
    String text =
        """
        declare void @g()
        define void @f(i64 %w) gc "statepoint-example" {
          call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 1, i32 0, ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "deopt"(i64 %w) ]
          ret void
        }
        """;
    assertThat(compare(text, List.of("-mtriple=loongarch64"), "LoongArch")).hasValue(1L);
  }

  @Test
  void undefinedRegistersAndFunctionsOutOfOrder() {
    String text =
        """
        --- |
          target triple = "x86_64-linux-gnu"
          define void @first() { ret void }
          define void @second() { ret void }
        ...
        ---
        name: second
        frameInfo: { stackSize: 24, isCalleeSavedInfoValid: true }
        body: |
          bb.0:
            STACKMAP 2, 0, undef $rax, $ah, $xmm3, $ymm3, 2, 4278124286, 1, 2, $rbp, -8
            RET64
        ...
        ---
        name: first
        frameInfo: { stackSize: 8, isCalleeSavedInfoValid: true }
        body: |
          bb.0:
            STACKMAP 1, 0, 2, 8589934592
            PATCHPOINT 3, 16, 0, 0, 0, csr_64, liveout($rax), liveout($bl, $ebx, $xmm1)
            RET64
        ...
        """;
    assertThat(printed(text))
        .isEqualTo(
            EmittedStackMap.of(text, List.of("-x=mir", "-start-after=" + LATE)).orElseThrow());
  }

  /** Each test is compiled for each target, whichever it was written for, as far as llc can. */
  @ParameterizedTest
  @ValueSource(strings = {"x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64"})
  void everyTestOfTheCorpus(String triple) {
    List<Long> counts = new ArrayList<>();
    for (Corpus.Sample sample : Corpus.valid()) {
      String text = sample.text();
      if (!USES_STACK_MAPS.matcher(text).find()) {
        continue;
      }
      List<List<String>> ways =
          sample.language() == Language.IR
              ? List.of(List.of(), IN_REGISTERS)
              : (HAS_FRAME.matcher(text).find()
                      ? Stream.of("prologepilog")
                      : Stream.of("finalize-isel", "virtregrewriter"))
                  .map(stage -> List.of("-x=mir", "-start-after=" + stage))
                  .toList();
      for (List<String> way : ways) {
        List<String> options = new ArrayList<>(way);
        options.add("-mtriple=" + triple);
        compare(text, options, sample.path() + options).ifPresent(counts::add);
      }
    }
    long records = counts.stream().mapToLong(Long::longValue).sum();
    System.out.println(triple + ": " + records + " records in " + counts.size() + " objects");
    assertThat(counts).hasSizeGreaterThan(40);
  }

  /** The count of records; empty if llc emits none. */
  private static Optional<Long> compare(String input, List<String> options, String name) {
    List<String> stop = new ArrayList<>(List.of("llc-22", "-stop-after=" + LATE, "-o=-"));
    stop.addAll(options);
    Llvm.Result late = Llvm.run(input, stop.toArray(String[]::new));
    Optional<List<String>> emitted =
        late.accepted() ? EmittedStackMap.of(input, options) : Optional.empty();
    emitted.ifPresent(lines -> assertThat(printed(late.output())).as(name).isEqualTo(lines));
    return emitted.map(lines -> lines.stream().filter(it -> it.contains("Record ID")).count());
  }

  private static List<String> printed(String text) {
    Analysis analysis = new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT);
    ParsedModule module = analysis.file().modules().get(0);
    return EmittedStackMap.comparable(
        new StackMapSection(module, analysis.scopes(module.range(), Workers.INLINE)).lines());
  }
}
