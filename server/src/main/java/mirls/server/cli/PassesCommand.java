package mirls.server.cli;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import mirls.grammar.dump.Banner;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.server.features.UnifiedDiff;
import mirls.server.features.history.SectionChange;
import mirls.server.features.history.Step;
import mirls.server.features.history.StepTracker;
import mirls.server.workspace.WorkerPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the sections of a dump as it reads them. */
@Command(name = "passes", description = "List the passes in a dump, and what each changed.")
final class PassesCommand implements Callable<Integer> {
  @Parameters(paramLabel = "LOG", description = "What -print-after-all or its like printed.")
  String name = "";

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "JSON is one line per pass and function.")
  Format format = Format.TEXT;

  @Option(names = "--function", paramLabel = "NAME", description = "Only this function.")
  @Nullable String function;

  @Option(names = "--diff", description = "Print each change as a unified diff.")
  boolean diff;

  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;
  private final StepTracker tracker = StepTracker.forStretches();
  private boolean hasSteps;
  private boolean hasWanted;

  PassesCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Workers workers = WorkerPool.ofAllCores().workers();
    LogStream.read(name, stretch -> print(stretch, workers));
    streams.requireWritten();
    if (!hasSteps) {
      throw new CommandFailure(
          name
              + ": no '*** IR Dump' banner with code: -print-after-all prints those on standard error");
    } else if (!hasWanted) {
      throw new CommandFailure(name + ": no function " + Wording.quote(String.valueOf(function)));
    }
    return ExitStatus.OK;
  }

  private boolean print(LogStream.Stretch stretch, Workers workers) {
    List<Step> steps =
        IntStream.range(0, stretch.sections())
            .mapToObj(index -> tracker.read(stretch.dump(), index))
            .flatMap(List::stream)
            .toList();
    List<Step> wanted = steps.stream().filter(this::isWanted).toList();
    hasSteps |= !steps.isEmpty();
    hasWanted |= !wanted.isEmpty();
    List<String> lines =
        workers.map(
            wanted,
            step ->
                step.isOfInterest()
                    ? render(step, stretch.lineOf(step.banner().span().start()))
                    : "");
    streams.out().print(String.join("", lines));
    return !streams.out().checkError();
  }

  private boolean isWanted(Step step) {
    return function == null
        || function.equals(step.function())
        || function.equals("@" + step.function());
  }

  private String render(Step step, long line) {
    String changes = diff && !step.difference().isNone() ? diffOf(step) : "";
    if (format == Format.JSON) {
      return json(step, line, changes);
    }
    Banner banner = step.banner();
    String head =
        name + ":" + line + ": " + step.function() + ": " + banner.when() + ": " + step.summary();
    // The names come from the log, and reach a terminal.
    return diff && !step.isChange() ? "" : head.replaceAll("\\p{Cc}", "?") + "\n" + changes;
  }

  private static String diffOf(Step step) {
    SectionChange.Texts texts = new SectionChange(List.of(step)).texts();
    return UnifiedDiff.between(step.function(), texts.before(), texts.after());
  }

  private String json(Step step, long line, String changes) {
    Banner banner = step.banner();
    JsonObject entry = new JsonObject();
    entry.addProperty("line", line);
    entry.addProperty("pass", banner.pass());
    entry.addProperty("function", step.function());
    entry.addProperty("changed", step.isChange());
    entry.addProperty("title", banner.title());
    entry.addProperty("before", banner.moment() == Banner.Moment.BEFORE);
    entry.addProperty("first", step.isFirst());
    entry.addProperty("by", step.isChange() ? step.by() : "");
    entry.addProperty("added", step.difference().added());
    entry.addProperty("removed", step.difference().removed());
    if (diff) {
      entry.addProperty("diff", changes);
    }
    return entry + "\n";
  }
}
