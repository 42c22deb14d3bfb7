package mirls.server.features.tidy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.check.PassOutcome;
import mirls.passes.lit.Reading;
import mirls.passes.lit.TestCommand;
import mirls.passes.scope.MirScope;
import mirls.server.features.PassRun;

/** A MIR module, with the commands of its test that read it. */
record TestModule(
    Analysis analysis,
    ParsedModule parsed,
    List<Reading> readings,
    TestChecks script,
    Workers workers) {
  /** These see what the text means, not how it is written. */
  private static final Set<String> LOADERS = Set.of("llc", "%llc_dwarf", "llvm-reduce");

  /** Why nothing of a file can be tidied. */
  static Optional<String> obstacleIn(ParsedFile file) {
    if (file.refusal() != null) {
      return Optional.of(file.refusal().message());
    } else if (file.dump().isPresent()) {
      return Optional.of("this is a dump: extract a function, and tidy that");
    } else if (file.modules().stream().noneMatch(ParsedModule.Mir.class::isInstance)) {
      return Optional.of("expected Machine IR");
    }
    Optional<Diagnostic> unread =
        PassRun.syntaxError(file)
            .or(
                () ->
                    file.problems().stream()
                        .filter(it -> it.code().family().equals("limit"))
                        .findFirst());
    return unread.map(
        it -> "line " + (file.source().lineOf(it.span().start()) + 1) + " cannot be read");
  }

  static List<TestModule> all(Analysis analysis, Workers workers) {
    ParsedFile file = analysis.file();
    TestChecks script = analysis.derived(TestChecks.class, () -> TestChecks.of(file));
    Map<String, List<Reading>> readings =
        Reading.byModule(
            file.runLines(),
            file.modules().stream().map(ParsedModule::name).collect(Collectors.toSet()));
    return file.modules().stream()
        .filter(ParsedModule.Mir.class::isInstance)
        .map(
            it ->
                new TestModule(
                    analysis, it, readings.getOrDefault(it.name(), List.of()), script, workers))
        .toList();
  }

  SourceText source() {
    return analysis.file().source();
  }

  /** One at a time, as each holds on to what is worked out about it. */
  Stream<MirScope> functions() {
    Span range = parsed.range();
    return analysis
        .scopes(new Span(range.start(), Math.max(range.start(), range.end() - 1)), workers)
        .filter(MirScope.class::isInstance)
        .map(MirScope.class::cast);
  }

  PassOutcome forEachFunction(Function<MirScope, PassOutcome> tidy) {
    return PassOutcome.sum(functions().map(tidy).toList());
  }

  /** Why the test may fail after any edit of this module, even one that LLVM cannot tell. */
  Optional<String> tieToItsText() {
    String subject = parsed.name().isEmpty() ? "the file" : Wording.quote(parsed.name());
    return script
        .tieToTheText()
        .or(() -> readings.stream().flatMap(it -> tie(it).stream()).findFirst())
        .map(reason -> subject + " is left as it is, as " + reason);
  }

  private static Optional<String> tie(Reading reading) {
    TestCommand command = reading.command();
    if (reading.isRewritten()) {
      return Optional.of("a RUN line rewrites its text");
    } else if (!LOADERS.contains(command.tool())) {
      return Optional.of("a RUN line hands its text to " + Wording.quote(command.tool()));
    }
    return command.ending() == TestCommand.Ending.FAILURE
        ? Optional.of("a RUN line expects an error, which may quote it")
        : Optional.empty();
  }
}
