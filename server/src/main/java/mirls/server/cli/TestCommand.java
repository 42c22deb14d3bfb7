package mirls.server.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.features.PassRun;
import mirls.server.features.UnifiedDiff;
import mirls.server.setup.Checkout;
import mirls.server.setup.Checkouts;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.lit.CheckUpdate;
import mirls.server.toolchain.lit.Lit;
import mirls.server.toolchain.lit.TestFile;
import mirls.server.toolchain.lit.TestResult;
import mirls.server.toolchain.lit.TestStatus;
import mirls.server.workspace.Threads;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs lit tests in parallel, and reports on them in order. */
@Command(name = "test", description = "Run lit tests, and so their commands, with your own LLVM.")
final class TestCommand implements Callable<Integer> {
  private static final long TIDYING_SECONDS = 8;

  /** What to print for a file. It has no status if it was not run. */
  private record Outcome(String report, Optional<TestStatus> status, List<String> remarks) {}

  @Option(names = "--format", paramLabel = "text|json", description = "JSON is one line per test.")
  Format format = Format.TEXT;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The limit for each test; " + Lit.DEFAULT_SECONDS + " by default.")
  int seconds = Lit.DEFAULT_SECONDS;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "How many tests run at once; by default, one for each core.")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--update-checks",
      description = "Instead, print as a diff what the checkout's update script would write.")
  boolean updatesChecks;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "A test, or a folder to search.")
  List<String> paths = new ArrayList<>();

  @Mixin LlvmOption llvm = new LlvmOption();

  /** Taken so that a script can give every command the same flags. None has an effect here. */
  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Checkouts checkouts = new Checkouts();
  private final Streams streams;

  TestCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (seconds < 1 || jobs < 1) {
      throw new CommandFailure("expected a number above 0 after --timeout and --jobs");
    }
    if (updatesChecks && format == Format.JSON) {
      throw new CommandFailure("--update-checks prints a diff, and has no JSON");
    }
    List<String> files =
        paths.stream().flatMap(path -> TestFinder.testsOf(path).stream()).distinct().toList();
    if (files.isEmpty()) {
      throw new CommandFailure("no .ll or .mir file with a RUN line in " + Wording.oneOf(paths));
    }
    AtomicBoolean isOver = new AtomicBoolean();
    ExecutorService threads = Executors.newFixedThreadPool(jobs, Threads.named("test"));
    try (Interruption interruption = new Interruption()) {
      Workers workers = new WorkerPool(1).workers(() -> isOver.get() || interruption.hasCome());
      try {
        return print(
            files, files.stream().map(it -> threads.submit(() -> run(it, workers))).toList());
      } finally {
        isOver.set(true);
        threads.shutdown();
        var unused = threads.awaitTermination(TIDYING_SECONDS, TimeUnit.SECONDS);
      }
    }
  }

  private int print(List<String> files, List<Future<Outcome>> outcomes)
      throws InterruptedException {
    List<TestStatus> statuses = new ArrayList<>();
    Set<String> told = new HashSet<>();
    boolean hasGaps = false;
    for (int index = 0; index < files.size(); index++) {
      try {
        Outcome outcome = outcomes.get(index).get();
        outcome.remarks().forEach(streams::complain);
        streams.out().print(outcome.report());
        streams.requireWritten();
        outcome.status().ifPresent(statuses::add);
      } catch (ExecutionException failure) {
        if (failure.getCause() instanceof CancellationException) {
          return ExitStatus.FAILED;
        }
        hasGaps = true;
        String message = describe(files.get(index), failure);
        if (told.add(message)) {
          streams.complain(message);
        }
      }
    }
    if (format == Format.TEXT && !statuses.isEmpty()) {
      streams.out().print(TestReport.summary(statuses));
    }
    if (hasGaps) {
      return ExitStatus.FAILED;
    }
    return statuses.stream().anyMatch(TestStatus::isFailure)
        ? ExitStatus.INPUT_HAS_ERRORS
        : ExitStatus.OK;
  }

  private static String describe(String name, ExecutionException failure) {
    Throwable cause = Optional.ofNullable(failure.getCause()).orElse(failure);
    boolean needsNoName =
        cause instanceof CommandFailure
            || (cause instanceof ToolFailure tool && !tool.concernsTheFile());
    return (needsNoName ? "" : name + ": ") + CommandFailure.describe(cause);
  }

  private Outcome run(String name, Workers workers) {
    workers.checkCancelled();
    LosslessText input = InputFile.readLossless(name);
    Path path = Path.of(name).toAbsolutePath();
    Optional<Checkout> checkout = checkouts.holding(path);
    TestFile test = TestFile.at(path, new SourceText(input.text()), checkout.map(Checkout::root));
    Path tools = toolsFor(checkout);
    Duration limit = Duration.ofSeconds(seconds);
    if (updatesChecks) {
      PassRun update = new CheckUpdate(tools, limit, workers).of(test);
      return new Outcome(
          UnifiedDiff.between(name, input.text(), update.result()),
          Optional.empty(),
          update.message().isEmpty() ? List.of() : List.of(name + ": " + update.message()));
    }
    TestResult result = new Lit(tools, limit, workers).run(test);
    TestReport report = new TestReport(name, test.source(), result);
    return new Outcome(
        format == Format.JSON ? report.json() : report.text(),
        Optional.of(result.status()),
        List.of());
  }

  private Path toolsFor(Optional<Checkout> checkout) {
    return llvm.toolchain()
        .map(Toolchain::folder)
        .or(() -> checkout.flatMap(Checkout::builtTools))
        .orElseThrow(
            () ->
                new CommandFailure(
                    "running a test needs your own LLVM: name its bin folder with --llvm-bin-dir"));
  }
}
