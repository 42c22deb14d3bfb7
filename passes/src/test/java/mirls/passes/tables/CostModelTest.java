package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostModelTest {
  @ParameterizedTest
  @CsvSource({
    "x86_64, skylake, '', skylake NAMED",
    "x86_64, x86-64, znver4, znver4 TUNED_FOR",
    "x86_64, skylake, skylake, skylake NAMED",
    "armv8a, cortex-a57, cortex-r52, cortex-a57 NAMED",
    "amdgcn, gfx900, gfx1030, gfx900 NAMED",
    "x86_64-linux-gnu, '', '', generic STAND_IN",
    "arm64-apple-ios, '', '', generic DEFAULT",
    "powerpc64le-linux-gnu, '', '', ppc64le DEFAULT",
    "x86_64, i586, '', none",
    "x86_64, skylak, '', none",
    "riscv64, '', '', none",
    "wasm32, generic, '', none"
  })
  void whichCpuCounts(String triple, String cpu, String tunedFor, String expected) {
    assertThat(
            model(LlvmTables.BUNDLED, new TargetSpec(triple, cpu, ""), tunedFor)
                .map(it -> it.cpu() + " " + it.choice())
                .orElse("none"))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"aarch64, apple-m1", "aarch64, exynos-m5", "amdgcn, gfx90a", "riscv64, spacemit-x60"})
  void aCopyWhoseRegistersDecideHasNoCost(String triple, String cpu) {
    CostModel model = model(LlvmTables.BUNDLED, new TargetSpec(triple, cpu, ""), "").orElseThrow();
    assertThat(model.costOf(model.target().opcodes().get("COPY"))).isEmpty();
  }

  @Test
  void anInferredTargetHasNoDefaultCpu() {
    assertThat(model(LlvmTables.BUNDLED, new TargetSpec("aarch64", "", "", true), "")).isEmpty();
  }

  @Test
  void tablesWithoutCostsHaveNoModel(@TempDir Path folder) throws IOException {
    for (String name : List.of("generic", "intrinsics", "triples", "SystemZ")) {
      List<String> rows =
          LlvmTables.BUNDLED
              .table(name)
              .facts()
              .lines()
              .filter(it -> !it.startsWith("cost"))
              .toList();
      Files.write(folder.resolve(name + ".txt"), TableFile.of("22.1.8", rows));
    }
    TargetSpec spec = new TargetSpec("s390x", "z15", "");
    assertThat(model(LlvmTables.BUNDLED, spec, "")).isPresent();
    assertThat(model(LlvmTables.in(folder), spec, "")).isEmpty();
  }

  private static Optional<CostModel> model(LlvmTables tables, TargetSpec spec, String tunedFor) {
    return CostModel.of(tables.subtarget(spec).orElseThrow(), tunedFor);
  }
}
