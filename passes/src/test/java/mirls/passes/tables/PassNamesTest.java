package mirls.passes.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mirls.passes.tables.PassNames.Pass;
import org.junit.jupiter.api.Test;

class PassNamesTest {
  private final PassNames names = LlvmTables.BUNDLED.passNames().orElseThrow();

  @Test
  void aLegacyNameHasItsDescriptionAndBackends() {
    assertThat(names.legacy())
        .containsKeys("machine-cse", "greedy", "irtranslator", "consthoist")
        .doesNotContainKey("globalopt")
        .containsEntry(
            "si-fold-operands", new Pass("SI Fold Operands", List.of("AMDGPU", "R600"), List.of()));
    assertThat(names.legacy().values()).filteredOn(pass -> pass.isFor("X86")).hasSizeLessThan(400);
  }

  @Test
  void aPipelineTakesAdaptorsAndTheNamesOfBackends() {
    assertThat(names.pipeline())
        .containsKeys(
            "function", "loop-mssa", "require", "default", "greedy", "print<structural-hash>")
        .containsEntry("early-cse", new Pass("function pass", List.of(), List.of("memssa")))
        .containsEntry(
            "si-fold-operands",
            new Pass("machine-function pass", List.of("AMDGPU", "R600"), List.of()));
    assertThat(names.analyses()).containsKeys("domtree", "live-intervals");
  }

  @Test
  void everyBundledBackendIsCovered() {
    assertThat(LlvmTables.BUNDLED.backends())
        .allMatch(names::coversLegacy)
        .allMatch(names::coversPipeline);
    assertThat(names.coversLegacy("Toy")).isFalse();
  }
}
