package mirls.server.features.tidy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.lit.Reading;
import mirls.passes.lit.TestCommand;
import mirls.passes.scope.Settings;
import mirls.server.testing.LitSuite;
import mirls.server.testing.Repository;
import mirls.server.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tidies every Nth MIR test of the corpus, where {@code -Dtidy.every=N}; 1 takes them all. */
class TidyCorpusTest {
  private static final int EVERY = Integer.getInteger("tidy.every", 40);

  /** llc prints these in another order each time. */
  private static final Pattern MACHINE_METADATA = Pattern.compile("(?m)(?:^  - '!.*\n)++");

  private final Map<Tidying, Integer> changed = new EnumMap<>(Tidying.class);
  private final List<String> faults = new ArrayList<>();
  private int compared;

  @Test
  void llcPrintsTheSameAndPassingTestsPass(@TempDir Path scratch) throws IOException {
    Path root = Repository.corpus().resolve("test");
    Map<String, String> originals = new TreeMap<>();
    LitSuite tidied = new LitSuite(scratch.resolve("tidied"));
    for (Path file : sample(root)) {
      String name = root.relativize(file).toString();
      String text = new String(Files.readAllBytes(file), UTF_8);
      Optional<String> result = tidy(name, text);
      if (result.isPresent()) {
        originals.put(name, text);
        tidied.add(name, result.get().getBytes(UTF_8));
      }
    }
    Set<String> passing = tidied.passing();
    LitSuite failed = new LitSuite(scratch.resolve("failed"));
    for (Map.Entry<String, String> original : originals.entrySet()) {
      if (!passing.contains(original.getKey())) {
        failed.add(original.getKey(), original.getValue().getBytes(UTF_8));
      }
    }
    failed.passing().forEach(name -> faults.add(name + " no longer passes"));
    System.out.printf(
        "changed: %s; %d pass; %d outputs compared%n", changed, passing.size(), compared);

    assertThat(faults).isEmpty();
    assertThat(changed).containsOnlyKeys(Tidying.values());
    assertThat(passing.size()).isGreaterThan(originals.size() / 2);
    assertThat(compared).isGreaterThan(originals.size() / 2);
  }

  private static List<Path> sample(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      List<Path> files = all.filter(it -> it.toString().endsWith(".mir")).sorted().toList();
      return IntStream.range(0, files.size())
          .filter(index -> index % EVERY == 0)
          .mapToObj(files::get)
          .toList();
    }
  }

  /** Empty if nothing changes. */
  private Optional<String> tidy(String name, String text) {
    Analysis analysis = analyse(text);
    if (TestModule.obstacleIn(analysis.file()).isPresent()) {
      return Optional.empty();
    }
    List<Tidying> steps =
        Stream.of(Tidying.values())
            .filter(it -> !it.run(analysis, Workers.INLINE).edits().isEmpty())
            .toList();
    steps.forEach(step -> changed.merge(step, 1, Integer::sum));
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    String result = Tidying.ALL.run(analysis, Workers.INLINE).result();
    if (!Tidying.ALL.run(analyse(result), Workers.INLINE).edits().isEmpty()) {
      faults.add(name + " is tidied further by a second run");
    }
    Reading.byModule(analysis.file().runLines(), Set.of("")).getOrDefault("", List.of()).stream()
        .map(Reading::command)
        .filter(it -> it.tool().equals("llc") && it.ending() == TestCommand.Ending.SUCCESS)
        .findFirst()
        .ifPresent(llc -> compare(name, llc, text, result, steps.contains(Tidying.IR)));
    return Optional.of(result);
  }

  private void compare(String name, TestCommand llc, String before, String after, boolean lostIr) {
    Optional<String> expected = output(llc, before, lostIr);
    if (expected.isPresent()) {
      compared++;
      if (!expected.equals(output(llc, after, lostIr))) {
        faults.add(name + " compiles to something else");
      }
    }
  }

  /** The command with its own options, between the standard streams. */
  private static Optional<String> output(TestCommand llc, String input, boolean withoutIr) {
    String options =
        String.join(" ", llc.arguments())
            .replaceAll("(?:^| )(?:--?o[ =]?|-x[ =]|\\d?>&?|<) ?\\S+|\\S*%\\S*", " ");
    String[] arguments = (options + " -x mir -o -").strip().split("\\s+", -1);
    return Tools.outputIfAccepted(input, "llc", arguments)
        // A node of metadata that the IR does not lead to is printed by its address.
        .map(text -> text.replaceAll("<0x\\p{XDigit}+>", "<node>"))
        .map(text -> MACHINE_METADATA.matcher(text).replaceAll(TidyCorpusTest::sorted))
        .map(
            text ->
                withoutIr
                    ? text.replaceFirst("(?s)^--- \\|\n.*?\n\\.\\.\\.\n", "")
                        .replaceAll("(bb\\.\\d+)\\.[-\\w.$]+", "$1")
                    : text);
  }

  private static String sorted(MatchResult lines) {
    return Matcher.quoteReplacement(lines.group().lines().sorted().toList() + "\n");
  }

  private static Analysis analyse(String text) {
    return new Analysis(ParsedFile.parse(text, Language.MIR), Settings.DEFAULT);
  }
}
