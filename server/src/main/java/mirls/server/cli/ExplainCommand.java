package mirls.server.cli;

import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.Explanation;
import mirls.server.features.OperandTable;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints the operands of the instruction on a line. */
@Command(name = "explain", description = "Say what each operand of an instruction is.")
final class ExplainCommand implements Callable<Integer> {
  /** A column may follow, so that a place can be pasted from a diagnostic. */
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+?):(\\d{1,9})(:\\d+)?:?");

  @Parameters(paramLabel = "FILE:LINE", description = "Lines count from 1.")
  String place = "";

  @Mixin AnalysisOptions options = new AnalysisOptions();

  private final Streams streams;

  ExplainCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    Matcher parts = FILE_AND_LINE.matcher(place);
    if (!parts.matches()) {
      throw new CommandFailure("expected FILE:LINE, found '" + place + "'");
    }
    String name = parts.group(1);
    Workers workers = WorkerPool.ofAllCores().workers();
    ParsedFile file = InputFile.parse(name, workers);
    if (file.refusal() != null) {
      throw new CommandFailure(name + ": " + file.refusal().message());
    }
    int line = Integer.parseInt(parts.group(2));
    Analysis analysis = options.analyseAlone(name, file, new LlvmOption(), streams);
    List<Explanation> found =
        line < 1 || line > file.source().lineCount()
            ? List.of()
            : analysis.explainWithin(file.source().line(line - 1), workers);
    streams
        .out()
        .print(
            found.stream()
                .map(one -> render(file.source(), one))
                .collect(Collectors.joining("\n")));
    if (InputErrors.print(name, analysis, workers, streams)) {
      return ExitStatus.INPUT_HAS_ERRORS;
    }
    if (found.isEmpty()) {
      throw new CommandFailure("no instruction to explain on line " + line + " of " + name);
    }
    return ExitStatus.OK;
  }

  private static String render(SourceText source, Explanation explanation) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add(source.slice(explanation.opcode()));
    lines.add(OperandTable.render(source, explanation.operands(), Integer.MAX_VALUE));
    explanation.remarks().forEach(lines::add);
    return lines.toString();
  }
}
