package mirls.server.features.navigation;

import java.util.List;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.analysis.Analysis;
import mirls.server.features.checks.CheckSuggestions;

/**
 * What may be typed at a cursor, best first.
 *
 * @param replaced the part of a word that is typed already
 * @param isCut whether more would fit than are listed
 */
public record Completions(Span replaced, List<Item> items, boolean isCut) {
  public record Item(String text, Colour.Kind kind, String detail) {}

  public static Completions at(Analysis analysis, int offset, Workers workers) {
    Optional<CheckSuggestions> inTest = CheckSuggestions.at(analysis, offset);
    if (inTest.isPresent()) {
      return of(inTest.get(), analysis.file().source(), offset);
    }
    Cursor cursor = Cursor.at(new Occurrences(analysis, workers), offset);
    Candidates candidates = new Candidates(cursor.word(), offset);
    ParsedModule module = analysis.file().moduleAt(offset).orElse(null);
    // A listing has no YAML, and nothing reads it back.
    if (module != null && !(module instanceof ParsedModule.Listing) && !cursor.isInComment()) {
      YamlPath path = module.language() == Language.MIR ? YamlPath.at(cursor, module) : YamlPath.IR;
      if (path.isIr()) {
        new IrCandidates(cursor, module, candidates).offer();
      } else {
        new MachineCandidates(cursor, module, candidates).offer(path);
      }
    }
    return candidates.best();
  }

  private static Completions of(CheckSuggestions found, SourceText source, int offset) {
    Candidates candidates = new Candidates(source.slice(new Span(found.start(), offset)), offset);
    Colour.Kind kind =
        switch (found.kind()) {
          case DIRECTIVE -> Colour.Kind.KEYWORD;
          case VARIABLE -> Colour.Kind.VALUE;
          case OPCODE -> Colour.Kind.OPCODE;
          case VALUE -> Colour.Kind.STRING;
        };
    candidates.add(kind, "", found.words(), found.detail());
    return candidates.best();
  }
}
