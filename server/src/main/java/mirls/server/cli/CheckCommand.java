package mirls.server.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.analysis.Report;
import mirls.server.features.Reporting;
import mirls.server.project.Choices;
import mirls.server.setup.ChoiceNotes;
import mirls.server.toolchain.ToolFailure;
import mirls.server.workspace.Threads;
import mirls.server.workspace.WorkerPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks files in parallel, and reports on them in order. */
@Command(name = "check", description = "Print the diagnostics of files and folders.")
final class CheckCommand implements Callable<Integer> {

  private record Outcome(
      String report, boolean hasErrors, List<String> notes, List<String> failures) {}

  @Option(
      names = "--format",
      paramLabel = "text|json|sarif|github",
      description = "JSON is one line per file; sarif and github are for CI.")
  ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--hints",
      description = "Show hints, and what tests expect, too; JSON always has them.")
  boolean hints;

  @Option(
      names = "--lit",
      negatable = true,
      description = "Excuse the faults that a 'RUN: not' or XFAIL test expects.")
  @Nullable Boolean lit;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A file, a folder to search, or - for standard input.")
  List<String> paths = new ArrayList<>();

  @Mixin StandardInput input = new StandardInput();

  @Mixin AnalysisOptions options = new AnalysisOptions();

  @Mixin LlvmOption llvm = new LlvmOption();

  private final Streams streams;

  CheckCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    List<String> files = files();
    options.tellMistakes(streams);
    Set<String> failures = new LinkedHashSet<>(options.tellOfProjectFiles(streams));
    int cores = Runtime.getRuntime().availableProcessors();
    Workers workers = new WorkerPool(Math.max(1, cores - files.size() + 1)).workers();
    ExecutorService threads = Executors.newFixedThreadPool(cores, Threads.named("check"));
    try {
      return print(
          files.stream().map(file -> threads.submit(() -> check(file, workers))).toList(),
          failures);
    } finally {
      threads.shutdownNow();
    }
  }

  /** Those that the arguments stand for, and that no project file excludes. */
  private List<String> files() {
    if (Collections.frequency(paths, StandardInput.ARGUMENT) > 1) {
      throw new CommandFailure("standard input can be read only once, but - is given again");
    }
    List<String> found =
        paths.stream().flatMap(path -> SourceFinder.filesOf(path).stream()).toList();
    if (found.isEmpty()) {
      throw new CommandFailure("no .ll or .mir file in " + Wording.oneOf(paths));
    }
    Set<String> named = Set.copyOf(paths);
    List<String> files = new ArrayList<>();
    for (String file : found) {
      if (!options.projectChoices(input.nameOf(file)).isExcluded()) {
        files.add(file);
      } else if (named.contains(file)) {
        streams.complain(input.nameOf(file) + ": not checked, as a project file excludes it");
      }
    }
    if (files.isEmpty() && !named.containsAll(found)) {
      streams.complain("a project file excludes every file in " + Wording.oneOf(paths));
    }
    return files;
  }

  /** The failures are those that the user has been told of. */
  private int print(List<Future<Outcome>> outcomes, Set<String> told)
      throws InterruptedException, ExecutionException {
    ProgressLine progress = new ProgressLine(streams, outcomes.size());
    // SARIF is one document, so its results are held back.
    StringBuilder held = new StringBuilder();
    Consumer<String> write = format == ReportFormat.SARIF ? held::append : streams.out()::print;
    int status = told.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
    for (Future<Outcome> pending : outcomes) {
      Outcome outcome = progress.await(pending);
      if (!outcome.report().isEmpty()
          || !outcome.notes().isEmpty()
          || !outcome.failures().isEmpty()) {
        progress.erase();
        outcome.notes().forEach(streams::complain);
        write.accept(outcome.report());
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
    if (format == ReportFormat.SARIF) {
      streams.out().print(SarifReport.log(held.toString(), told));
      streams.requireWritten();
    }
    return status;
  }

  private Outcome check(String argument, Workers workers) {
    String name = input.nameOf(argument);
    Queue<String> failures = new ConcurrentLinkedQueue<>();
    try {
      ParsedFile file = InputFile.parse(name, input.read(argument, streams), workers);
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
      found = reporting(name).apply(analysis, found);
      return new Outcome(
          format.render(name, file.source(), found, hints),
          found.stream().anyMatch(Diagnostic::isError),
          ChoiceNotes.overriddenCpu(analysis).map(note -> name + ": " + note).stream().toList(),
          failures.stream().distinct().toList());
    } catch (CommandFailure e) {
      return new Outcome("", false, List.of(), List.of(CommandFailure.describe(e)));
    } catch (RuntimeException | VirtualMachineError e) {
      return new Outcome("", false, List.of(), List.of(name + ": " + CommandFailure.describe(e)));
    }
  }

  private Reporting reporting(String name) {
    Choices project = options.projectChoices(name);
    boolean excuses = Optional.ofNullable(lit).or(project::lit).orElse(false);
    return new Reporting(
        project.severities(), excuses ? Reporting.Tests.RUN_LINES : Reporting.Tests.UNREAD);
  }
}
