package mirls.server.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.server.testing.Json;
import mirls.server.testing.LitTests;
import mirls.server.testing.Repository;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares {@code mirls test} with what bash makes of the RUN lines, on a random sample of LLVM's
 * MIR tests, as they are and with one CHECK line spoilt. {@code -Dsamples=N} makes a longer run of
 * it, and {@code -Dseed=N} another.
 */
class TestCorpusTest {
  private static final int SAMPLES = Integer.getInteger("samples", 12);
  private static final Pattern RUN = Pattern.compile("RUN:(.*)");
  private static final Pattern CHECK =
      Pattern.compile(
          "(?m)^[ \\t]*[;#][ \\t]*(?!RUN|NOTE|TODO|FIXME)[A-Z][-\\w]*(?<!-NOT|-EMPTY): ");

  /** Only lit can judge these; {@link TestCommandTest} has them. */
  private static final Pattern BEYOND_BASH =
      Pattern.compile(
          "UNSUPPORTED:|DEFINE:|%if|XFAIL:(?! \\*)|REQUIRES:(?! (asserts|\\w+-registered-target)\n)");

  private final Map<String, Integer> counts = new TreeMap<>();
  private final List<String> faults = new ArrayList<>();
  private final Random random = new Random(Integer.getInteger("seed", 1));

  @TempDir Path scratch;

  @Test
  void itAgreesWithTheRunLinesIntactAndSpoilt() throws IOException {
    List<Path> tests;
    try (Stream<Path> files = Files.walk(Repository.corpus().resolve("test").toRealPath())) {
      tests =
          files
              .filter(file -> file.toString().endsWith(".mir"))
              .sorted()
              .collect(Collectors.toCollection(ArrayList::new));
    }
    Collections.shuffle(tests, random);
    for (Path test : tests.subList(0, Math.min(SAMPLES, tests.size()))) {
      String text = Files.readString(test, ISO_8859_1);
      if (!text.contains("RUN:") || BEYOND_BASH.matcher(text).find()) {
        counts.merge("left out", 1, Integer::sum);
      } else if (compare("intact", test, text).at("status").text().equals("pass")) {
        spoil(test, text);
      }
    }
    System.out.println(counts);
    assertThat(faults).isEmpty();
    assertThat(counts.getOrDefault("spoilt, marked on that line", 0)).isGreaterThan(SAMPLES / 2);
  }

  private void spoil(Path test, String text) throws IOException {
    List<MatchResult> checks = CHECK.matcher(text).results().toList();
    if (checks.isEmpty()) {
      return;
    }
    int at = checks.get(random.nextInt(checks.size())).end();
    String spoilt = text.substring(0, at) + "SPOILT " + text.substring(at);
    Path copy = Files.writeString(scratch.resolve(test.getFileName()), spoilt, ISO_8859_1);
    Json result = compare("spoilt", copy, spoilt);
    String line = Long.toString(text.substring(0, at).lines().count());
    if (result.at("failures").each("line").contains(line)) {
      counts.merge("spoilt, marked on that line", 1, Integer::sum);
    } else if (result.at("status").text().equals("fail")) {
      faults.add(test + ": line " + line + " is spoilt, but it gives " + result.at("failures"));
    }
  }

  private Json compare(String state, Path test, String text) throws IOException {
    Json result =
        Json.parse(
            Invocation.of("test", "--llvm-bin-dir=" + LitTests.llvm(), "--format=json", test)
                .out());
    String status = result.at("status").text();
    String expected = byBash(test, text);
    counts.merge(state + " " + status, 1, Integer::sum);
    if (!status.equals(expected)) {
      faults.add("%s, %s: %s, but by its RUN lines %s".formatted(test, state, status, expected));
    }
    return result;
  }

  private String byBash(Path test, String text) throws IOException {
    if (text.contains("REQUIRES: asserts")) {
      return "unsupported";
    }
    Path work = Files.createTempDirectory(scratch, "bash");
    String script =
        RUN.matcher(text)
            .results()
            .map(line -> line.group(1).strip())
            .map(line -> line.endsWith("\\") ? line : line + " || exit 1")
            .collect(Collectors.joining("\n"))
            .replace("%%", "\0")
            .replace("%llc_dwarf", "llc")
            .replace("%s", test.toString())
            .replaceAll("%[Sp]", String.valueOf(test.getParent()))
            .replace("%t", work.resolve("t").toString())
            .replace('\0', '%');
    ProcessBuilder bash =
        new ProcessBuilder("bash", "-o", "pipefail", "-c", script)
            .directory(work.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    bash.environment().put("PATH", LitTests.llvm() + ":" + System.getenv("PATH"));
    bash.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
    boolean passes = bash.start().onExit().join().exitValue() == 0;
    if (text.contains("XFAIL: *")) {
      return passes ? "xpass" : "xfail";
    }
    return passes ? "pass" : "fail";
  }
}
