package mirls.passes.flow;

import static org.assertj.core.api.Assertions.assertThat;

import mirls.passes.scope.MirScope;
import mirls.passes.tables.TargetSpec;
import mirls.passes.testing.Compiled;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PressureTest {
  /** What is live before the last instruction of a block. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x86_64  | $al, $ah, $eax, $rcx, $xmm0, $rsp, $eflags | 2 gr64, 1 vr128
          x86_64  | %0:gr8, %1:gr64_nosp, $edi                 | 3 gr64
          aarch64 | $w0, %0:gpr64, $xzr, $sp                   | 2 gpr64
          aarch64 | $q0_q1, $d1, %0:qqq, %1:fpr32              | 6 fpr128
          riscv64 | %0:vrm4, $v8m2, $v9, $x10                  | 1 gpr, 6 vr
          armv7   | %0:qpr, $d20, %1:gprpair, $r4              | 3 dpr, 3 gpr
          amdgcn  | %0:vreg_128, $vgpr0_vgpr1, $vgpr1, %1:sreg_64 | 2 sgpr_32, 6 vgpr_32
          aarch64 | %0:_(s32), %1:gpr(s64), %2:gpr(s32)        | 1 generic, 2 gpr
          """)
  void registersThatShareHardwareCountTogether(String triple, String registers, String expected) {
    String text =
        "name: f\nbody: |\n  bb.0:\n    KILL implicit " + registers.replace(", ", ", implicit ");
    MirScope function = new Compiled(new TargetSpec(triple, "", ""), text).functions().get(0);

    assertThat(
            Pressure.of(function).orElseThrow().peak().stream()
                .map(it -> it.live() + " " + it.file()))
        .containsExactly(expected.split(", ", -1));
  }
}
