package mirls.server.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.server.setup.ChoiceNotes;
import mirls.server.toolchain.ToolFailure;
import mirls.server.workspace.Threads;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks files in parallel, and reports on them in order. */
@Command(name = "check", description = "Print the diagnostics of files and folders.")
final class CheckCommand implements Callable<Integer> {

  private record Outcome(
      String report, boolean hasErrors, List<String> notes, List<String> failures) {}

  @Option(names = "--format", paramLabel = "text|json", description = "JSON is one line per file.")
  Format format = Format.TEXT;

  @Option(names = "--hints", description = "Show hints in text too; JSON always has them.")
  boolean hints;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, or a folder to search.")
  List<String> paths = new ArrayList<>();

  @Mixin AnalysisOptions options = new AnalysisOptions();

  @Mixin LlvmOption llvm = new LlvmOption();

  private final Streams streams;

  CheckCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    List<String> files =
        paths.stream().flatMap(path -> SourceFinder.filesOf(path).stream()).toList();
    if (files.isEmpty()) {
      throw new CommandFailure("no .ll or .mir file in " + Wording.oneOf(paths));
    }
    options.tellMistakes(streams);
    int cores = Runtime.getRuntime().availableProcessors();
    Workers workers = new WorkerPool(Math.max(1, cores - files.size() + 1)).workers();
    ExecutorService threads = Executors.newFixedThreadPool(cores, Threads.named("check"));
    try {
      return print(files.stream().map(file -> threads.submit(() -> check(file, workers))).toList());
    } finally {
      threads.shutdownNow();
    }
  }

  private int print(List<Future<Outcome>> outcomes)
      throws InterruptedException, ExecutionException {
    ProgressLine progress = new ProgressLine(streams, outcomes.size());
    Set<String> told = new HashSet<>();
    int status = ExitStatus.OK;
    for (Future<Outcome> pending : outcomes) {
      Outcome outcome = progress.await(pending);
      if (!outcome.report().isEmpty()
          || !outcome.notes().isEmpty()
          || !outcome.failures().isEmpty()) {
        progress.erase();
        outcome.notes().forEach(streams::complain);
        streams.out().print(outcome.report());
        outcome.failures().stream().filter(told::add).forEach(streams::complain);
      }
      if (!outcome.failures().isEmpty() || streams.out().checkError()) {
        status = ExitStatus.FAILED;
      } else if (outcome.hasErrors()) {
        status = Math.max(status, ExitStatus.INPUT_HAS_ERRORS);
      }
      if (streams.out().checkError()) {
        break;
      }
    }
    progress.erase();
    return status;
  }

  private Outcome check(String name, Workers workers) {
    Queue<String> failures = new ConcurrentLinkedQueue<>();
    try {
      ParsedFile file = InputFile.parse(name, workers);
      Analysis analysis = options.analyse(name, file, llvm);
      Report report =
          analysis.check(
              Report.NONE, workers, e -> failures.add(name + ": " + CommandFailure.describe(e)));
      List<Diagnostic> found = report.diagnostics();
      try {
        found = llvm.judge(analysis, found, workers);
      } catch (ToolFailure e) {
        failures.add((e.concernsTheFile() ? name + ": " : "") + e.getMessage());
      }
      return new Outcome(
          render(name, file.source(), found),
          found.stream().anyMatch(Diagnostic::isError),
          ChoiceNotes.overriddenCpu(analysis).map(note -> name + ": " + note).stream().toList(),
          failures.stream().distinct().toList());
    } catch (CommandFailure e) {
      return new Outcome("", false, List.of(), List.of(CommandFailure.describe(e)));
    } catch (RuntimeException | VirtualMachineError e) {
      return new Outcome("", false, List.of(), List.of(name + ": " + CommandFailure.describe(e)));
    }
  }

  private String render(String name, SourceText source, List<Diagnostic> diagnostics) {
    if (format == Format.JSON) {
      return JsonReport.render(name, source, diagnostics);
    }
    return TextReport.render(
        name,
        source,
        diagnostics.stream().filter(found -> hints || found.severity() != Severity.HINT).toList());
  }
}
