package mirls.server.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassOutcome;
import mirls.passes.check.PassRefusal;
import mirls.passes.scope.PassOptions;
import mirls.server.features.LineChanges;
import mirls.server.features.PassRun;

/** Runs mirls's own passes, one after the other. */
record OwnPasses(Analysis analysis, Workers workers) {
  /** For the first of each function's targets, with the user's settings. */
  PassRun named(String pass) {
    List<String> omissions = new ArrayList<>();
    for (PassCommand command : PassCommand.in(analysis.file())) {
      List<String> steering =
          command.options().stream()
              .filter(PassOptions::knows)
              .filter(
                  option -> !(option.equals("-consthoist-gep") && analysis.settings().hoistsGeps()))
              .toList();
      if (command.ownPasses().contains(pass) && !steering.isEmpty()) {
        omissions.add("only " + command.name() + " runs it with " + String.join(" ", steering));
      }
    }
    return run(
        List.of(pass),
        UnaryOperator.identity(),
        PassTargets.choiceAmongSeveral(analysis, workers),
        omissions);
  }

  /** The analysis is the one that the command sees. */
  PassRun of(PassCommand command, List<String> notes) {
    List<String> omissions = new ArrayList<>(command.omissions());
    List<String> lacking =
        command.options().stream()
            .filter(option -> !PassOptions.knows(option) && !AllowedOptions.isTargetOrCheck(option))
            .toList();
    if (!lacking.isEmpty()) {
      omissions.add("left out, as only your own LLVM has it: " + String.join(" ", lacking));
    }
    return run(command.ownPasses(), command::narrow, notes, omissions);
  }

  private PassRun run(
      List<String> passes,
      UnaryOperator<ParsedFile> narrow,
      List<String> notes,
      List<String> omissions) {
    SourceText source = analysis.file().source();
    List<PassOutcome> outcomes = new ArrayList<>(List.of(outcome(analysis, passes.get(0))));
    List<Edit> edits = outcomes.get(0).edits();
    for (String pass : passes.subList(1, passes.size())) {
      String text = Edit.apply(source.content(), edits);
      ParsedFile file = ParsedFile.parse(new SourceText(text), analysis.file().language(), workers);
      PassOutcome next = outcome(new Analysis(narrow.apply(file), analysis.settings()), pass);
      outcomes.add(next);
      edits =
          LineChanges.between(
              source.content(),
              Edit.apply(text, next.edits()),
              "Changed by " + String.join(", then ", passes));
    }
    PassOutcome all = PassOutcome.sum(outcomes);
    return new PassRun(
        String.join(",", passes),
        PassTargets.labels(all.subtargets().stream()),
        source,
        edits,
        notes,
        Stream.of(omissions, PassTargets.doubts(all.subtargets()), all.omissions())
            .flatMap(List::stream)
            .toList());
  }

  private PassOutcome outcome(Analysis current, String pass) {
    ParsedFile file = current.file();
    if (file.dump().isPresent() && !PassRun.available(current).contains(pass)) {
      throw new PassRefusal(
          pass
              + " does not run on what this dump holds: 'mirls extract' makes a file of a function");
    } else if (!PassRun.available(current).contains(pass)) {
      throw new PassRefusal(
          pass + " works on " + Analysis.passes().get(pass) + ", and this is " + file.language());
    }
    Diagnostic error = PassRun.syntaxError(file).orElse(null);
    if (error != null) {
      int line = file.source().lineOf(error.span().start()) + 1;
      throw new PassRefusal(
          "cannot run " + pass + ": line " + line + " has an error: " + error.message());
    }
    return current.run(pass, workers);
  }
}
