package mirls.grammar.file;

import java.util.List;
import mirls.grammar.ir.IrModule;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.MirModule;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Span;

/**
 * One module of a buffer. IR on its own is held as MIR that has no machine functions.
 *
 * @param name that of its {@code split-file} part or of its banner in a pass dump, or empty
 * @param isFragment whether it is from a pass dump, which leaves out what a function refers to
 */
public record ParsedModule(
    String name, Span range, Language language, MirModule content, boolean isFragment) {
  public IrModule ir() {
    return content.ir();
  }

  public Layout<MachineFunction> machineFunctions() {
    return content.functions();
  }

  List<Diagnostic> syntaxProblems() {
    List<Diagnostic> problems = ir().entities().problems();
    problems.addAll(content.problems());
    problems.addAll(machineFunctions().problems());
    problems.removeIf(problem -> isFragment && problem.code() == Code.SYNTAX_OUTSIDE_FUNCTION);
    return problems;
  }
}
