package mirls.passes.analysis;

import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.Wording;
import mirls.passes.tables.LlvmTables;
import mirls.passes.scope.Environment;
import mirls.grammar.text.Span;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.text.Word;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Code;
import mirls.grammar.text.Severity;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.text.Diagnostic;

/** Says that the tables lack a module's triple, and what mirls goes by instead. */
final class ForeignTriple {
  private ForeignTriple() {}

  static Optional<Diagnostic> in(ParsedFile file, ModuleUnits units) {
    Environment environment = units.environment();
    String triple = environment.yardstick().foreignTriple();
    if (triple.isEmpty() || triple.startsWith("unknown") || triple.startsWith("-")) {
      return Optional.empty();
    }
    LlvmTables tables = environment.settings().tables();
    String instead = environment.targets().stream().flatMap(spec -> tables.subtarget(spec).stream()).findFirst()
        .map(it -> "the instructions look like " + it.target() + "'s, and are checked as those")
        .orElse("only what all targets share is checked and explained");
    String message = "the tables of " + tables + " have no backend for " + Wording.quote(triple) + ": " + instead + "; 'mirls tables' makes tables from your LLVM";
    // Little of IR depends on the backend.
    Severity severity = environment.language() == Language.MIR ? Severity.WARNING : Severity.INFO;
    return Optional.of(new Diagnostic(place(file, units.module(), triple), severity, Code.TARGET_UNKNOWN_TRIPLE, message));
  }

  /** A triple that the user chose is nowhere in the text. */
  private static Span place(ParsedFile file, ParsedModule module, String triple) {
    String architecture = triple.split("-", -1)[0];
    return file.runLines().stream().flatMap(line -> line.words().stream())
        .filter(word -> word.text().startsWith(architecture, word.text().indexOf('=') + 1))
        .map(Word::span).findFirst()
        .or(() -> module.ir().definition("triple").map(Placed::span))
        .orElseGet(() -> file.source().line(file.source().lineOf(module.range().start())));
  }
}
