package mirls.grammar.file;

import mirls.grammar.lit.CheckPrefixes;
import mirls.grammar.lit.Directive;
import mirls.grammar.text.Change;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;

/** What must hold for any text at all. The fuzzer and the tests both ask it. */
public final class Soundness {
  private Soundness() {}

  /**
   * Parses a text, cuts a stretch out and puts it back, and compares each step to a fresh parse.
   */
  public static void check(String text, Language language, Span cut) {
    ParsedFile whole = ParsedFile.parse(text, language);
    checkSpans(whole);
    CheckPrefixes.of(whole.runLines());
    Directive.all(whole.source());
    ParsedFile shortened = edit(whole, cut, "");
    checkSame(shortened, ParsedFile.parse(shortened.source().content(), language));
    checkSame(edit(shortened, Span.at(cut.start()), whole.source().slice(cut)), whole);
  }

  static ParsedFile edit(ParsedFile file, Span span, String replacement) {
    Change change = new Change(span.start(), span.end(), span.start() + replacement.length());
    return file.update(file.source().replace(span, replacement), change, Workers.INLINE);
  }

  private static void checkSpans(ParsedFile file) {
    for (Diagnostic problem : file.problems()) {
      Span span = problem.span();
      if (span.start() < 0 || span.length() < 0 || span.end() > file.source().length()) {
        throw new AssertionError("outside the text: " + problem);
      }
    }
  }

  static void checkSame(ParsedFile edited, ParsedFile fresh) {
    if (!edited.modules().equals(fresh.modules()) || !edited.runLines().equals(fresh.runLines())) {
      throw new AssertionError("an edit and a fresh parse differ on:\n" + fresh.source().content());
    }
  }
}
