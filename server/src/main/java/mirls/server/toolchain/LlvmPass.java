package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassRefusal;
import mirls.passes.tables.TargetSpec;
import mirls.server.features.LineChanges;
import mirls.server.features.PassRun;
import mirls.server.toolchain.merge.CarryOver;

/** Runs passes of the user's LLVM, and carries what they change over to the user's text. */
record LlvmPass(Toolchain toolchain, Analysis analysis, Workers workers) {
  PassRun named(String pipeline) {
    if (!AllowedOptions.isPipeline(pipeline)) {
      throw new PassRefusal(
          Wording.quote(pipeline)
              + " is not run: expected names of passes that use no files and open no viewer");
    }
    Language language = analysis.file().language();
    List<ModuleInput> inputs =
        ModuleInput.all(analysis).stream()
            .filter(it -> it.module().language() == language)
            .toList();
    if (inputs.isEmpty()) {
      throw new PassRefusal("this file has no module of " + language + " to run a pass on");
    }
    return run(
        pipeline,
        inputs,
        List.of((language == Language.MIR ? "-run-pass=" : "-passes=") + pipeline),
        input -> ModuleInput.options(input.targets(workers).get(0)),
        PassTargets.choiceAmongSeveral(analysis, workers),
        List.of());
  }

  /** The analysis is the one that the command sees. */
  PassRun of(PassCommand command, List<String> notes) {
    return run(
        command.title(),
        ModuleInput.all(analysis),
        command.passes(),
        input ->
            Stream.concat(
                    command.namesTarget() ? Stream.empty() : tripleOf(input),
                    command.options().stream())
                .toList(),
        notes,
        command.omissions());
  }

  private Stream<String> tripleOf(ModuleInput input) {
    return ModuleInput.options(new TargetSpec(input.targets(workers).get(0).triple(), "", ""))
        .stream();
  }

  private PassRun run(
      String title,
      List<ModuleInput> inputs,
      List<String> passes,
      Function<ModuleInput, List<String>> options,
      List<String> notes,
      List<String> omissions) {
    List<Edit> edits = new ArrayList<>();
    List<String> allNotes = new ArrayList<>(notes);
    for (ModuleInput input : inputs) {
      List<String> none = input.isMir() ? List.of("-run-pass=none") : List.of();
      List<String> given = options.apply(input);
      String after = required(input, print(input, input.text(), given, passes));
      String before = required(input, print(input, input.text(), given, none));
      CarryOver.Result carried =
          CarryOver.of(
              input.module().language(),
              input.text(),
              before,
              after,
              text -> readBack(input, print(input, text, given, none)));
      for (Edit edit : LineChanges.between(input.text(), carried.text(), "Changed by " + title)) {
        edits.add(
            new Edit(
                edit.span().shift(input.module().range().start()),
                edit.replacement(),
                edit.reason()));
      }
      String part = input.module().name().isEmpty() ? "" : "in " + input.module().name() + ", ";
      carried.remark().ifPresent(remark -> allNotes.add(part + remark));
    }
    List<String> targets =
        inputs.stream()
            .flatMap(input -> PassTargets.labels(input, workers).stream())
            .distinct()
            .toList();
    return new PassRun(title, targets, analysis.file().source(), edits, allNotes, omissions);
  }

  private ToolOutput print(
      ModuleInput input, String text, List<String> options, List<String> passes) {
    List<String> arguments =
        new ArrayList<>(
            input.isMir() ? List.of("-x=mir", "-simplify-mir", "-o=-") : List.of("-S", "-o=-"));
    arguments.addAll(options);
    arguments.addAll(passes);
    // LLVM takes a last "..." for a key unless a line break follows.
    String ended = text.endsWith("\n") ? text : text + "\n";
    return toolchain.run(input.isMir() ? Tool.LLC : Tool.OPT, arguments, ended, workers);
  }

  private String required(ModuleInput input, ToolOutput output) {
    if (!output.succeeded()) {
      throw output.failure();
    }
    return ReadablePrint.of(output.out(), input, workers);
  }

  private CarryOver.Reading readBack(ModuleInput input, ToolOutput output) {
    return new CarryOver.Reading(
        output.succeeded(), output.succeeded() ? required(input, output) : output.err());
  }
}
