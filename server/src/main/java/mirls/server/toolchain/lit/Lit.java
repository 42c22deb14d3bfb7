package mirls.server.toolchain.lit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.lit.RunLine;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.toolchain.Launch;
import mirls.server.toolchain.Scratch;
import mirls.server.toolchain.ToolFailure;

/**
 * Runs a test through LLVM's lit: where it lies if a build's suite holds it, and otherwise as a
 * copy in a suite of its own.
 *
 * @param tools the bin folder of the user's LLVM
 */
public record Lit(Path tools, Duration timeLimit, Workers workers) {
  public static final int DEFAULT_SECONDS = 120;

  /** How {@code lit.cfg.py} starts a line for the user. */
  private static final String NOTE = "mirls: ";

  private static final String AS_A_COPY = "it ran outside the build's suite, as ";
  private static final Pattern LLVM_TOOL = Pattern.compile("llc|opt|lli|llvm-[-a-z]+");

  /** Throws {@link ToolFailure} if lit cannot be asked. A test that fails is a result. */
  public TestResult run(TestFile test) {
    Installation installation = new Installation(tools);
    installation.requireLlvm();
    List<String> notes = new ArrayList<>(strayTools(test, installation));
    long start = System.nanoTime();
    LitReport report;
    try (Scratch scratch = Scratch.create()) {
      Supervisor supervisor = new Supervisor(tools, scratch.folder(), timeLimit, workers);
      report = inBuild(test, supervisor, notes).orElse(null);
      if (report == null) {
        report = asCopy(test, supervisor, notes);
      }
    } catch (Launch.Overdue overdue) {
      report =
          new LitReport(
              TestStatus.TIMEOUT,
              "the test was stopped: it did not finish in "
                  + Wording.count(timeLimit.toSeconds(), "second"));
    } catch (IOException e) {
      throw new ToolFailure("cannot run the test: " + e.getMessage());
    }
    if (report.status() == TestStatus.UNSUPPORTED) {
      notes.add(report.log().strip());
    }
    return new TestResult(
        report.status(),
        new FailurePlaces(test.source()).of(report),
        List.copyOf(notes),
        report.shortLog(),
        Duration.ofNanos(System.nanoTime() - start));
  }

  /** A test that cannot find FileCheck would fail for no fault of its own. */
  private List<String> strayTools(TestFile test, Installation installation) {
    List<String> programs =
        RunLine.all(test.source()).stream()
            .flatMap(line -> line.commands().stream())
            .flatMap(words -> words.stream().map(Word::text).dropWhile("not"::equals).limit(1))
            .distinct()
            .filter(name -> name.equals("FileCheck") || LLVM_TOOL.matcher(name).matches())
            .filter(name -> !installation.has(name))
            .toList();
    if (programs.contains("FileCheck") && Installation.onPath("FileCheck").isEmpty()) {
      throw ToolFailure.ofSetup(
          "there is no FileCheck in "
              + tools
              + " or on the PATH: build it, or install LLVM's test tools, such as llvm-22-tools");
    }
    return programs.stream()
        .flatMap(name -> Installation.onPath(name).stream())
        .map(stray -> tools + " has no " + stray.getFileName() + ", so " + stray + " stands in")
        .toList();
  }

  private Optional<LitReport> inBuild(TestFile test, Supervisor supervisor, List<String> notes)
      throws IOException {
    Path lit = new Installation(tools).buildsLit().orElse(null);
    Path file = test.path().orElse(null);
    if (lit == null || file == null || !isInSuite(test)) {
      return Optional.empty();
    }
    if (test.saved().isEmpty()) {
      notes.add(AS_A_COPY + "it has unsaved changes");
      return Optional.empty();
    }
    if (!TestCopy.isSafe(file)) {
      notes.add(AS_A_COPY + "lit would put its path into commands unquoted");
      return Optional.empty();
    }
    Supervisor.Output output = supervisor.run(lit, arguments(supervisor, List.of(), file));
    Optional<LitReport> report = LitReport.read(reportOf(supervisor));
    if (report.isEmpty()) {
      notes.add(AS_A_COPY + "llvm-lit gave no result: " + output.reason());
    }
    return report;
  }

  private static boolean isInSuite(TestFile test) {
    return test.checkout().isPresent()
        && test.folders().stream()
            .flatMap(folder -> Stream.of("lit.cfg.py", "lit.cfg").map(folder::resolve))
            .anyMatch(Files::isRegularFile);
  }

  private LitReport asCopy(TestFile test, Supervisor supervisor, List<String> notes)
      throws IOException {
    Path lit = new Installation(tools).anyLit(test.checkout());
    byte[] content =
        test.saved().orElseGet(() -> test.source().content().getBytes(StandardCharsets.UTF_8));
    TestCopy copy = TestCopy.in(supervisor.scratch(), test, content);
    Supervisor.unpack("lit.cfg.py", copy.file().resolveSibling(""));
    Supervisor.Output output =
        supervisor.run(lit, arguments(supervisor, parameters(test, copy), copy.file()));
    output
        .errors()
        .lines()
        .filter(line -> line.startsWith(NOTE))
        .forEach(line -> notes.add(line.substring(NOTE.length())));
    String shown = test.path().map(Path::toString).orElse(test.name());
    return LitReport.read(reportOf(supervisor))
        .orElseThrow(() -> new ToolFailure(lit + " gave no result: " + output.reason()))
        .renaming(copy.file().toString(), shown);
  }

  private List<String> parameters(TestFile test, TestCopy copy) {
    List<Path> locals =
        test.folders().stream()
            .map(folder -> folder.resolve("lit.local.cfg"))
            .filter(Files::isRegularFile)
            .toList();
    List<String> parameters = new ArrayList<>();
    parameters.add("tools=" + tools);
    parameters.add("test=" + copy.file());
    parameters.add("origin=" + copy.origin());
    parameters.add("locals=" + locals.size());
    for (int index = 0; index < locals.size(); index++) {
      parameters.add("local" + index + "=" + locals.get(index));
    }
    return parameters;
  }

  /** Before LLVM 18, only {@code -vv} has lit say which RUN line failed. */
  private static List<String> arguments(Supervisor supervisor, List<String> parameters, Path test) {
    return Stream.of(
            Stream.of("-vv", "-j1", "--output=" + reportOf(supervisor)),
            parameters.stream().map(parameter -> "--param=" + parameter),
            Stream.of(test.toString()))
        .flatMap(words -> words)
        .toList();
  }

  private static Path reportOf(Supervisor supervisor) {
    return supervisor.scratch().resolve("report.json");
  }
}
