package mirls.passes.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Driver;
import mirls.passes.driver.Finding;
import mirls.passes.scope.Settings;
import mirls.passes.testing.Cases;
import mirls.passes.testing.Checked;
import org.junit.jupiter.api.Test;

/** {@code CaseFilesTest} has LLVM cross-check the files in which the rules are seen to report. */
class EveryRuleHasACaseTest {
  @Test
  void eachRuleReportsInSomeCaseFile() throws IOException {
    Set<Integer> silentOnIr = ranks(Areas.IR);
    Set<Integer> silentOnMir = ranks(Areas.MIR);
    for (Path path : Cases.all()) {
      ParsedFile file =
          ParsedFile.parse(Files.readString(path), Language.ofName(path.toString()).orElseThrow());
      for (ModuleUnits units :
          ModuleUnits.allOf(
              file,
              Settings.DEFAULT,
              new Analysis(file, Settings.DEFAULT).release(),
              Integer.MAX_VALUE)) {
        for (Placed<?> unit : units.touching(units.module().range())) {
          Driver<?> driver = units.open(unit, Workers.INLINE).driver(Checked::rethrow);
          Stream.concat(driver.faults().stream(), driver.advice().stream())
              .map(Finding::rank)
              .forEach((unit.node() instanceof MachineFunction ? silentOnMir : silentOnIr)::remove);
        }
      }
    }
    assertThat(List.of(silentOnIr, silentOnMir))
        .as("the rules of IR and of MIR without a case, counted from 0 as the areas list them")
        .containsOnly(Set.of());
  }

  private static Set<Integer> ranks(Areas<?, ?> areas) {
    return IntStream.range(0, areas.rules().size())
        .boxed()
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
