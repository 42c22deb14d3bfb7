package mirls.passes.statepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.PassOptions;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Checked;
import mirls.passes.testing.Llvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixupAgainstLlvmTest {
  private static final String PASS = "fixup-statepoint-caller-saved";
  private static final String SOURCE =
      """
      declare void @g(ptr addrspace(1))
      declare i32 @personality(...)
      define ptr addrspace(1) @f(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %n, double %x) gc "statepoint-example" personality ptr @personality {
        %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 1, i32 0, ptr elementtype(void (ptr addrspace(1))) @g, i32 1, i32 0, ptr addrspace(1) %a, i32 0, i32 0) [ "deopt"(i32 %n, double %x), "gc-live"(ptr addrspace(1) %a, ptr addrspace(1) %b) ]
        %a1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)
        %b1 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 1, i32 1)
        %u = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 2, i32 0, ptr elementtype(void (ptr addrspace(1))) @g, i32 1, i32 0, ptr addrspace(1) %a1, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %b1) ] to label %ok unwind label %pad
      ok:
        %b2 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %u, i32 0, i32 0)
        ret ptr addrspace(1) %b2
      pad:
        %caught = landingpad token cleanup
        ret ptr addrspace(1) null
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "x86_64-linux-gnu, -O2",
    "aarch64-linux-gnu, -O2",
    "x86_64-linux-gnu, -fixup-allow-gcptr-in-csr",
    "aarch64-linux-gnu, -fixup-allow-gcptr-in-csr",
    "x86_64-linux-gnu, -fixup-allow-gcptr-in-csr -fixup-max-csr-statepoints=2",
    "x86_64-linux-gnu, -fixup-scs-enable-copy-propagation=false"
  })
  void spillsAsLlcDoes(String triple, String words) {
    String[] options = words.split(" ", -1);
    Settings settings = Settings.DEFAULT.withOptions(PassOptions.of(List.of(options)));
    String before =
        Llvm.run(
                SOURCE,
                "llc-22",
                "-mtriple=" + triple,
                "-max-registers-for-gc-values=4",
                "-use-registers-for-deopt-values",
                "-stop-before=" + PASS,
                "-o",
                "-")
            .output();
    String expected = bodyAfter(PASS, before, options);
    // Without an option it must differ from the input, and with one from the plain pass.
    assertThat(expected).isNotEqualTo(bodyAfter(words.equals("-O2") ? "none" : PASS, before));
    assertThat(bodyAfter("none", Checked.of(before, Language.MIR, settings).afterPass(PASS)))
        .isEqualTo(expected);
  }

  @Test
  void refusesATargetWhoseSpillsItCannotWrite() {
    String text =
        """
        --- |
          target triple = "riscv64"
          define void @f() gc "statepoint-example" { ret void }
        ---
        name: f
        body: |
          bb.0:
            STATEPOINT 0, 0, 0, @f, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 0, csr_ilp32_lp64
        """;

    assertThatThrownBy(() -> Checked.of(text, Language.MIR).afterPass(PASS))
        .isInstanceOf(PassRefusal.class)
        .hasMessageContaining("x86-64 and AArch64");
  }

  private static String bodyAfter(String pass, String mir, String... options) {
    Llvm.Result result =
        Llvm.run(
            mir,
            Stream.concat(
                    Stream.of(
                        "llc-22", "-x=mir", "-verify-machineinstrs", "-run-pass=" + pass, "-o=-"),
                    Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.accepted()).as(result.errors()).isTrue();
    return result.output().substring(result.output().indexOf("\nbody:"));
  }
}
