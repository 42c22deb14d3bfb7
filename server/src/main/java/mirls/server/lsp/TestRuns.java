package mirls.server.lsp;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import mirls.grammar.text.Limits;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.server.setup.Checkout;
import mirls.server.toolchain.ToolFailure;
import mirls.server.toolchain.Toolchain;
import mirls.server.toolchain.lit.Lit;
import mirls.server.toolchain.lit.TestFile;
import mirls.server.toolchain.lit.TestResult;
import mirls.server.workspace.Snapshot;
import mirls.server.workspace.Threads;
import mirls.server.workspace.WorkerPool;

/** Runs tests on threads of their own, so that a folder of them does not hold up verification. */
final class TestRuns {
  private static final String TIMEOUT = "testTimeout";
  private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(Lit.DEFAULT_SECONDS);
  private static final long TIDYING_SECONDS = 5;

  /** A result, with the text that its places count in. */
  record Run(SourceText source, TestResult result) {}

  private final Session session;
  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(), Threads.named("test"));
  private volatile Duration timeLimit = DEFAULT_LIMIT;
  private volatile boolean hasEnded;

  TestRuns(Session session) {
    this.session = session;
  }

  /** Of two sets of settings, the first that has a limit gives it. */
  void configure(JsonView section, JsonView fallback, Consumer<String> complain) {
    JsonView given = section.at(TIMEOUT).or(fallback.at(TIMEOUT));
    Optional<Integer> seconds = given.integer().filter(number -> number > 0);
    if (given.exists() && seconds.isEmpty()) {
      complain.accept("mirls." + TIMEOUT + " is ignored: expected a number of seconds above 0");
    }
    timeLimit = seconds.map(Duration::ofSeconds).orElse(DEFAULT_LIMIT);
  }

  Duration timeLimit() {
    return timeLimit;
  }

  /** The only way to the tools, and so the one guard for all that runs a file's commands. */
  Path tools() {
    if (!session.isTrusted()) {
      throw new ToolFailure("a test runs its file's commands, so it needs a trusted workspace");
    }
    return session
        .toolchain()
        .map(Toolchain::folder)
        .orElseThrow(
            () -> new ToolFailure("running a test needs your own LLVM: set mirls.llvmBinDir"));
  }

  /** Of the document if it is open, and else of the file. Cancelling the future ends the test. */
  CompletableFuture<Run> start(String uri) {
    Path tools = tools();
    CompletableFuture<Optional<TestFile>> open =
        session
            .scheduler()
            .request(uri, (snapshot, workers) -> Optional.of(fileOf(snapshot)), Optional::empty);
    CompletableFuture<Run> run = new CompletableFuture<>();
    Workers workers = new WorkerPool(1).workers(() -> run.isDone() || hasEnded);
    return run.completeAsync(
        () -> {
          TestFile test = open.join().orElseGet(() -> read(uri));
          return new Run(test.source(), new Lit(tools, timeLimit, workers).run(test));
        },
        threads);
  }

  TestFile fileOf(Snapshot snapshot) {
    return Locations.ofUri(snapshot.uri())
        .map(path -> TestFile.at(path, snapshot.source(), checkoutOf(snapshot.uri())))
        .orElseGet(
            () -> TestFile.unsaved(snapshot.source(), snapshot.analysis().file().language()));
  }

  private TestFile read(String uri) {
    Path path =
        Locations.ofUri(uri)
            .filter(Files::isRegularFile)
            .orElseThrow(() -> new ToolFailure(uri + " is neither open nor a file"));
    try {
      if (Files.size(path) > Limits.FILE_SIZE) {
        throw new ToolFailure(Limits.fileTooLarge().message());
      }
      String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
      return TestFile.at(path, new SourceText(text), checkoutOf(uri));
    } catch (IOException unreadable) {
      throw new ToolFailure("cannot read " + path);
    }
  }

  private Optional<Path> checkoutOf(String uri) {
    return session.settings().checkoutOf(uri).map(Checkout::root);
  }

  /** Waits for the tests that are running to end and to delete their scratch folders. */
  void end() {
    hasEnded = true;
    threads.shutdown();
    try {
      var unused = threads.awaitTermination(TIDYING_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
