package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.target.TargetSpec;
import mirls.server.features.PassRun;

/**
 * Runs passes of the user's LLVM. It prints each module twice, with them and without, so that a
 * diff shows what they did and not how LLVM lays text out.
 */
record LlvmPass(Toolchain toolchain, Analysis analysis, Workers workers) {
  private static final Pattern INPUT_NAME =
      Pattern.compile("(?m)^ *(; ModuleID = '<stdin>'|source_filename = \"<stdin>\")\n");

  PassRun named(String pipeline) {
    if (!AllowedOptions.isPipeline(pipeline)) {
      throw new PassRefusal(
          Wording.quote(pipeline)
              + " is not run: expected names of passes that use no files and open no viewer");
    }
    Language language = analysis.file().language();
    return run(
        pipeline,
        input -> input.module().language() == language,
        List.of((language == Language.MIR ? "-run-pass=" : "-passes=") + pipeline),
        input -> ModuleInput.options(input.targets(workers).get(0)),
        List.of());
  }

  PassRun of(PassCommand command) {
    boolean namesTarget =
        command.options().stream()
            .anyMatch(it -> it.startsWith("-mtriple=") || it.startsWith("-march="));
    return run(
        command.title(),
        input -> command.reads(input.module()),
        command.passes(),
        input ->
            Stream.concat(
                    namesTarget ? Stream.empty() : tripleOf(input), command.options().stream())
                .toList(),
        command.omitted().isEmpty()
            ? List.of()
            : List.of(
                "left out, as mirls does not allow it: "
                    + String.join(" ", command.omitted()).replaceAll("\\p{Cc}", "?")));
  }

  private Stream<String> tripleOf(ModuleInput input) {
    return ModuleInput.options(new TargetSpec(input.targets(workers).get(0).triple(), "", ""))
        .stream();
  }

  private PassRun run(
      String title,
      Predicate<ModuleInput> wanted,
      List<String> passes,
      Function<ModuleInput, List<String>> options,
      List<String> remarks) {
    String reason =
        "LLVM's print after " + title + ", which has none of the comments below the file's head";
    List<Edit> before = new ArrayList<>();
    List<Edit> after = new ArrayList<>();
    for (ModuleInput input : ModuleInput.all(analysis).stream().filter(wanted).toList()) {
      Span span = belowHead(input);
      after.add(new Edit(span, print(input, passes, options.apply(input)), reason));
      before.add(
          new Edit(
              span,
              print(
                  input,
                  input.isMir() ? List.of("-run-pass=none") : List.of(),
                  options.apply(input)),
              reason));
    }
    SourceText source = analysis.file().source();
    return new PassRun(title, source, Edit.apply(source.content(), before), after, remarks);
  }

  private String print(ModuleInput input, List<String> passes, List<String> options) {
    List<String> arguments =
        new ArrayList<>(
            input.isMir() ? List.of("-x=mir", "-simplify-mir", "-o=-") : List.of("-S", "-o=-"));
    arguments.addAll(options);
    arguments.addAll(passes);
    ToolOutput output =
        toolchain.run(input.isMir() ? Tool.LLC : Tool.OPT, arguments, input.text(), workers);
    if (!output.succeeded()) {
      throw output.failure();
    }
    return INPUT_NAME
        .matcher(output.out())
        .replaceAll("")
        .stripLeading()
        .replace("\n", input.source().lineBreak());
  }

  /** The comments at the top, with the RUN lines, stay. */
  private static Span belowHead(ModuleInput input) {
    SourceText source = input.source();
    Span range = input.module().range();
    int line = source.lineOf(range.start());
    while (source.lineStart(line) < range.end()
        && source.slice(source.line(line)).matches("(?s)\\s*([;#].*)?")) {
      line++;
    }
    return new Span(Math.min(source.lineStart(line), range.end()), range.end());
  }
}
