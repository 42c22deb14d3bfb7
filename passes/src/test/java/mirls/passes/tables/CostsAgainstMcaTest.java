package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.passes.tables.Mca.Measured;
import mirls.passes.testing.RandomEncodings;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled costs are those that llvm-mca prints. */
class CostsAgainstMcaTest {
  /** Some encodings crash LLVM's tools, which then costs only their batch. */
  private static final int BATCH_SIZE = 40;

  private static final int BATCHES = Integer.getInteger("batches", 6);

  /** MIR has pseudos where assembly has a real opcode, so these name theirs. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x86_64      | skylake     | IMUL64rr            | imulq %rsi, %rdi
          x86_64      | znver4      | VDIVPSYrm           | vdivps (%rdi), %ymm1, %ymm0
          x86_64      | btver2      | XOR32rr             | xorl %eax, %eax
          x86_64      | btver2      | XOR32rr             | xorl %ecx, %eax
          x86_64      | znver3      | LEA64r              | leaq 8(%rdi,%rsi,4), %rax
          aarch64     | neoverse-v2 | ADDXrs              | add x0, x1, x2, lsr #9
          aarch64     | cortex-a55  | LDRXui              | ldr x0, [x1, #40]
          aarch64     | apple-m1    | FDIVDrr             | fdiv d0, d1, d2
          thumbv7em   | cortex-m7   | t2SDIV              | sdiv r0, r1, r2
          riscv64     | sifive-u74  | MUL                 | mul a0, a1, a2
          riscv64     | sifive-p670 | PseudoVADD_VV_M4    | vsetvli zero, a0, e32, m4; vadd.vv v8, v12, v16
          riscv64     | sifive-x280 | PseudoVDIV_VV_M2_E32 | vsetvli zero, a0, e32, m2; vdiv.vv v8, v10, v12
          powerpc64le | pwr9        | MULLD               | mulld 3, 4, 5
          s390x       | z15         | MSGR                | msgr %r2, %r3
          amdgcn      | gfx1030     | V_ADD_F32_e32       | v_add_f32 v0, v1, v2
          amdgcn      | gfx900      | V_FMA_F64_e64       | v_fma_f64 v[0:1], v[2:3], v[4:5], v[6:7]
          """)
  void ofChosenInstructions(String triple, String cpu, String opcode, String assembly) {
    List<Measured> measured = new Mca(triple, cpu).measure(assembly.replace("; ", "\n") + "\n");
    Cost cost = cost(triple, cpu, opcode).orElseThrow();
    assertThat(measured).last().matches(it -> it.isWithin(cost), cost.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "x86_64, skylake-avx512",
    "x86_64, alderlake",
    "x86_64, znver4",
    "x86_64, btver2",
    "aarch64, cortex-a55",
    "aarch64, neoverse-v2",
    "aarch64, apple-m1",
    "aarch64, exynos-m5",
    "armv8a, cortex-a57",
    "armv8r, cortex-r52",
    "riscv64, sifive-u74",
    "powerpc64le, pwr10",
    "s390x, z16",
    "mips, mips32r2",
    "amdgcn, gfx942",
    "amdgcn, gfx1100"
  })
  void ofRandomEncodings(String triple, String cpu) {
    Mca mca = new Mca(triple, cpu);
    List<Measured> measured =
        IntStream.range(0, BATCHES)
            .mapToObj(seed -> mca.mc(RandomEncodings.of(triple, seed, BATCH_SIZE), "-disassemble"))
            .flatMap(assembly -> mca.measure(assembly).stream())
            .distinct()
            .toList();
    int exact = 0;
    int inRange = 0;
    for (Measured one : measured) {
      Cost cost = cost(triple, cpu, one.opcode()).orElse(null);
      if (cost != null) {
        assertThat(one).matches(it -> it.isWithin(cost), cost.toString());
        exact += cost.varies() ? 0 : 1;
        inRange += cost.varies() ? 1 : 0;
      }
    }
    System.out.printf(
        "%s: %d instructions of %d opcodes, %d exact, %d in range%n",
        cpu,
        measured.size(),
        measured.stream().map(Measured::opcode).distinct().count(),
        exact,
        inRange);
    assertThat(exact + inRange).isGreaterThan(Math.max(20, measured.size() * 3 / 4));
  }

  private static Optional<Cost> cost(String triple, String cpu, String opcode) {
    Subtarget subtarget =
        LlvmTables.BUNDLED.subtarget(new TargetSpec(triple, cpu, "")).orElseThrow();
    return CostModel.of(subtarget, "")
        .orElseThrow()
        .costOf(subtarget.target().opcodes().get(opcode));
  }
}
