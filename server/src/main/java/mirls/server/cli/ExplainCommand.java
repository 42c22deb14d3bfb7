package mirls.server.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import mirls.grammar.dump.Section;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.OperandRole;
import mirls.server.features.AssemblyText;
import mirls.server.features.OperandTable;
import mirls.server.workspace.WorkerPool;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the operands of the instruction on a line, or of every instruction. */
@Command(name = "explain", description = "Say what each operand of an instruction is.")
final class ExplainCommand implements Callable<Integer> {
  private static final int CHARACTERS_AT_ONCE = 1 << 16;

  @Parameters(
      paramLabel = "FILE[:LINE]",
      description = "Lines count from 1. Without one, every instruction.")
  String argument = "";

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "JSON is one line per instruction.")
  Format format = Format.TEXT;

  @Mixin AnalysisOptions options = new AnalysisOptions();

  @Mixin StandardInput input = new StandardInput();

  private final Streams streams;

  ExplainCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    FileAndLine place = FileAndLine.of(argument);
    String name = input.nameOf(place.name());
    Workers workers = WorkerPool.ofAllCores().workers();
    ParsedFile file = InputFile.parse(name, input.read(place.name(), streams), workers);
    if (file.refusal() != null) {
      throw new CommandFailure(name + ": " + file.refusal().message());
    }
    Analysis analysis = options.analyseAlone(name, file, new LlvmOption(), streams);
    boolean hasAnswer = true;
    if (place.line().isPresent()) {
      hasAnswer = printLine(analysis, place.line().getAsInt(), workers);
    } else {
      printAll(name, analysis, workers);
    }
    if (InputErrors.print(name, analysis, workers, streams)) {
      return ExitStatus.INPUT_HAS_ERRORS;
    }
    if (!hasAnswer) {
      throw new CommandFailure(
          "no instruction to explain on line " + place.line().getAsInt() + " of " + name);
    }
    return ExitStatus.OK;
  }

  private boolean printLine(Analysis analysis, int line, Workers workers) {
    SourceText source = analysis.file().source();
    List<Explanation> found =
        line < 1 || line > source.lineCount()
            ? List.of()
            : analysis.explainWithin(source.line(line - 1), workers);
    streams
        .out()
        .print(
            found.stream()
                .map(one -> format == Format.JSON ? json(source, one) : text(source, one))
                .collect(Collectors.joining(format == Format.JSON ? "" : "\n")));
    return !found.isEmpty();
  }

  /** A dump goes section by section, so that only one is held at a time. */
  private void printAll(String name, Analysis analysis, Workers workers) {
    SourceText source = analysis.file().source();
    List<Span> parts =
        analysis
            .file()
            .dump()
            .map(it -> it.dump().sections().stream().map(Section::code).toList())
            .orElse(List.of(new Span(0, source.length())));
    StringBuilder output = new StringBuilder();
    parts.stream()
        .flatMap(part -> analysis.explainEach(part, workers))
        .forEach(
            one -> {
              int line = Place.of(source, one.opcode().start()).line();
              output.append(
                  format == Format.JSON
                      ? json(source, one)
                      : name + ":" + line + ": " + text(source, one) + "\n");
              if (output.length() > CHARACTERS_AT_ONCE) {
                flush(output);
              }
            });
    flush(output);
  }

  private void flush(StringBuilder output) {
    streams.out().print(output);
    streams.requireWritten();
    output.setLength(0);
  }

  private static String text(SourceText source, Explanation explanation) {
    StringJoiner lines = new StringJoiner("\n", "", "\n");
    lines.add(source.slice(explanation.opcode()));
    AssemblyText.lines(explanation).ifPresent(lines::add);
    lines.add(OperandTable.render(source, explanation.operands(), Integer.MAX_VALUE));
    explanation.remarks().forEach(lines::add);
    return lines.toString();
  }

  private static String json(SourceText source, Explanation explanation) {
    JsonArray operands = new JsonArray();
    for (OperandRole role : explanation.operands()) {
      JsonObject operand = new JsonObject();
      operand.addProperty("index", role.index());
      operand.addProperty("text", source.slice(role.span()));
      operand.addProperty("role", role.role());
      operand.addProperty("meaning", role.meaning());
      operand.addProperty(
          "part",
          explanation.completeAssembly().stream()
              .findFirst()
              .map(it -> it.writtenFor(role.index()))
              .orElse(""));
      operands.add(operand);
    }
    JsonArray remarks = new JsonArray();
    explanation.remarks().forEach(remarks::add);
    JsonObject entry = new JsonObject();
    entry.addProperty("line", Place.of(source, explanation.opcode().start()).line());
    entry.addProperty("opcode", source.slice(explanation.opcode()));
    entry.addProperty("known", explanation.isKnown());
    entry.addProperty(
        "assembly",
        explanation.completeAssembly().stream().findFirst().map(AssemblyLine::text).orElse(null));
    JsonArray forms = new JsonArray();
    for (AssemblyLine line : explanation.completeAssembly()) {
      JsonObject form = new JsonObject();
      form.addProperty("text", line.text());
      form.addProperty("where", line.where());
      forms.add(form);
    }
    entry.add("forms", forms);
    entry.add("operands", operands);
    entry.add("remarks", remarks);
    return entry + "\n";
  }
}
