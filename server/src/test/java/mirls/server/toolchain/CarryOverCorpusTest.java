package mirls.server.toolchain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;
import mirls.server.features.Alignment;
import mirls.server.features.PassRun;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;

/**
 * Previews one RUN line in each of a random sample of LLVM's tests. {@code -Dsamples=N} makes a
 * longer run of it, and {@code -Dseed=N} another.
 */
class CarryOverCorpusTest {
  private static final int SAMPLES = Integer.getInteger("samples", 30);

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> faults = new ArrayList<>();

  @Test
  void noResultIsWrongAndNoCommentIsLost() throws IOException {
    sample("", "", SAMPLES);

    assertThat(counts.getOrDefault(Language.MIR + " carried over", 0)).isGreaterThan(SAMPLES / 2);
  }

  /** Few tests of IR run a pass, and those that do change little. */
  @Test
  void norWhenTheWholeOptimiserRuns() throws IOException {
    sample(".ll", "; RUN: opt -passes='default<O2>' %s\n", SAMPLES / 3);

    assertThat(counts.getOrDefault(Language.IR + " carried over", 0)).isGreaterThan(SAMPLES / 8);
  }

  /** An added RUN line is the one that is run. */
  private void sample(String extension, String addedLine, int samples) throws IOException {
    Path corpus = Repository.corpus();
    Toolchain llvm = Toolchain.in(Tools.llvm());
    Random random = new Random(Integer.getInteger("seed", 1));
    List<String> paths =
        Files.readAllLines(corpus.resolve("manifest.tsv")).stream()
            .map(row -> row.split("\t", -1))
            .filter(row -> row[4].equals("valid") && row[0].endsWith(extension))
            .map(row -> row[0])
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(paths, random);
    int tried = 0;
    for (int index = 0; index < paths.size() && tried < samples; index++) {
      String path = paths.get(index);
      String text =
          addedLine
              + new String(
                  Files.readAllBytes(corpus.resolve("test").resolve(path)), StandardCharsets.UTF_8);
      Analysis analysis =
          new Analysis(ParsedFile.parse(text, Language.of(path, text)), Settings.DEFAULT);
      List<PassCommand> commands = PassCommand.in(analysis.file());
      if (!commands.isEmpty()) {
        tried++;
        PassCommand command =
            commands.get(addedLine.isEmpty() ? random.nextInt(commands.size()) : 0);
        String place = path + ":" + command.line();
        String outcome = preview(place, analysis, new Oracle(llvm, command));
        counts.merge(analysis.file().language() + " " + outcome, 1, Integer::sum);
        if (outcome.startsWith("reprinted")) {
          System.out.println(place + ": " + outcome);
        }
      }
    }
    counts.forEach((outcome, count) -> System.out.println(count + "\t" + outcome));

    faults.forEach(System.out::println);
    assertThat(faults.size()).as("faults").isZero();
  }

  private String preview(String place, Analysis analysis, Oracle oracle) {
    PassRun run;
    try {
      run =
          PassChoice.run(
              analysis, oracle.command().name(), Optional.of(oracle.llvm()), Workers.INLINE);
    } catch (ToolFailure failure) {
      return "failed in LLVM";
    } catch (RuntimeException failure) {
      faults.add(place + ": " + failure);
      return "failed in mirls";
    }
    Oracle.lostComments(run.source().content(), run.result()).stream()
        .limit(1)
        .forEach(comment -> faults.add(place + " lost " + comment));
    Analysis result =
        new Analysis(ParsedFile.parse(run.result(), analysis.file().language()), Settings.DEFAULT);
    List<ModuleInput> inputs = ModuleInput.all(oracle.command().view(analysis));
    for (int index = 0; index < inputs.size(); index++) {
      ModuleInput input = inputs.get(index);
      String merged = ModuleInput.all(oracle.command().view(result)).get(index).text();
      Optional<List<String>> expected =
          run.edits().isEmpty() && run.notes().isEmpty()
              ? Optional.empty()
              : oracle.expected(input);
      if (expected.isPresent()) {
        List<String> actual = oracle.read(input, merged).orElse(List.of("nothing"));
        Alignment.of(expected.get(), actual).gaps().stream()
            .limit(1)
            .forEach(
                gap ->
                    faults.add(
                        place
                            + " has "
                            + actual.subList(gap.otherStart(), gap.otherEnd())
                            + " for "
                            + expected.get().stream().skip(gap.start()).limit(1).toList()));
      }
    }
    String notes = String.join("; ", run.notes());

    if (notes.contains("is LLVM's print")) {
      return (notes.contains("whole module") ? "reprinted the module" : "reprinted a function")
          + (notes.contains("rejects its own print") ? ", which LLVM rejects" : "");
    }
    return run.edits().isEmpty() ? "unchanged" : "carried over";
  }
}
