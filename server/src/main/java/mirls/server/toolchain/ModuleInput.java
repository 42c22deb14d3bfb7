package mirls.server.toolchain;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.tables.TargetSpec;

/** One module of a buffer, as a tool gets it. */
record ModuleInput(Analysis analysis, ParsedModule module) {
  private static final int MOST_MODULES = 32;

  static List<ModuleInput> all(Analysis analysis) {
    List<ParsedModule> modules = analysis.file().modules();
    if (modules.size() > MOST_MODULES) {
      throw new ToolFailure("LLVM is not run on a file of more than " + MOST_MODULES + " modules");
    }
    return modules.stream().map(module -> new ModuleInput(analysis, module)).toList();
  }

  SourceText source() {
    return analysis.file().source();
  }

  String text() {
    return source().slice(module.range());
  }

  /** The edits count from the start of the file. */
  String textWith(List<Edit> edits) {
    int start = module.range().start();
    return Edit.apply(
        text(),
        edits.stream()
            .map(edit -> new Edit(edit.span().shift(-start), edit.replacement(), edit.reason()))
            .toList());
  }

  boolean isMir() {
    return module.language() == Language.MIR;
  }

  /** At least one, which may say nothing. */
  List<TargetSpec> targets(Workers workers) {
    return analysis
        .scopes(module.range(), workers)
        .findFirst()
        .map(scope -> namedIfAny(scope.environment().targets()))
        .filter(targets -> !targets.isEmpty())
        .orElse(List.of(TargetSpec.UNSPECIFIED));
  }

  /** The user's LLVM may have the backend in whose place mirls has inferred one. */
  private static List<TargetSpec> namedIfAny(List<TargetSpec> targets) {
    List<TargetSpec> named = targets.stream().filter(target -> !target.inferred()).toList();
    return named.isEmpty() ? targets : named;
  }

  /** Each value is joined to its option, so that none can be read as an option of its own. */
  static List<String> options(TargetSpec target) {
    return Stream.of(
            "-mtriple=" + target.triple(), "-mcpu=" + target.cpu(), "-mattr=" + target.attrs())
        .filter(option -> !option.endsWith("="))
        .toList();
  }

  Span firstLine() {
    return source().line(source().lineOf(module.range().start()));
  }

  Span lineAt(int offset) {
    return source().line(source().lineOf(offset));
  }
}
