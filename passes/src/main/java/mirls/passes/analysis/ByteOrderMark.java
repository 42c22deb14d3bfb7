package mirls.passes.analysis;

import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;

/**
 * Warns of a byte order mark before IR. It is no error, as the editor may save the file without it.
 */
final class ByteOrderMark {
  private ByteOrderMark() {}

  static Optional<Diagnostic> in(ParsedFile file) {
    int start = file.source().lineStart(0);
    // What stands before the first part of a split-file test goes to no part.
    boolean reachesLlvm =
        file.language() == Language.IR
            && file.modules().stream().anyMatch(it -> it.range().start() == start);
    return start > 0 && reachesLlvm
        ? Optional.of(
            Diagnostic.warning(
                Span.at(start),
                Code.SYNTAX_BYTE_ORDER_MARK,
                "this file starts with a byte order mark, which LLVM rejects; save it as UTF-8 without one"))
        : Optional.empty();
  }
}
