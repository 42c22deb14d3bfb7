package mirls.server.toolchain;

import java.util.List;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Code;
import mirls.grammar.text.Edit;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.passes.scope.Settings;

/**
 * Respells what llc prints but does not read. In wave32 it turns the {@code $vcc} of an opcode into
 * {@code $vcc_lo} as it loads a file, and then insists on the former.
 */
final class ReadablePrint {
  private ReadablePrint() {}

  static String of(String print, ModuleInput input, Workers workers) {
    if (!input.isMir() || !print.contains("_lo")) {
      return print;
    }
    Analysis analysis =
        new Analysis(
            ParsedFile.parse(new SourceText(print), Language.MIR, workers),
            Settings.DEFAULT.withTarget(input.targets(workers).get(0)));
    // A check that fails costs only its respelling, and LLVM still judges the result.
    List<Edit> edits =
        analysis.fixes(new Span(0, print.length()), workers, failure -> {}).stream()
            .filter(
                offer ->
                    offer.fix().isPreferred()
                        && offer.diagnostic() != null
                        && offer.diagnostic().code() == Code.MIR_IMPLICIT_OPERAND)
            .flatMap(offer -> offer.fix().edits().get().stream())
            .filter(edit -> edit.span().length() > 0)
            .toList();
    return Edit.apply(print, edits);
  }
}
