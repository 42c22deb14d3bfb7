package mirls.server.features.navigation;

import java.util.List;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.passes.scope.Scope;

/**
 * A place where someone is typing.
 *
 * @param word the typed part of the word at the cursor, with its sigil
 * @param before the line up to that word
 */
record Cursor(Occurrences occurrences, int offset, String word, Span before) {
  static Cursor at(Occurrences occurrences, int offset) {
    SourceText source = occurrences.analysis().file().source();
    String text = source.content();
    int lineStart = Math.min(offset, source.lineStart(source.lineOf(offset)));
    int start = offset;
    while (start > lineStart && Tokenizer.isNamePart(text.charAt(start - 1))) {
      start--;
    }
    if (start > lineStart && "%@!#".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    return new Cursor(
        occurrences, offset, text.substring(start, offset), new Span(lineStart, start));
  }

  SourceText source() {
    return occurrences.analysis().file().source();
  }

  Optional<Scope> scope() {
    return occurrences.scopeAt(offset);
  }

  List<Token> tokensBefore(Language language) {
    return Tokenizer.read(source(), before, language);
  }

  /** Or in a string. A character that is neither would be the last token. */
  boolean isInComment() {
    String line = source().slice(before);
    List<Token> tokens =
        Tokenizer.read(new SourceText(line + " ,"), new Span(0, line.length() + 2), Language.IR);
    return tokens.isEmpty()
        || tokens.get(tokens.size() - 1).start() != line.length() + 1
        || line.stripLeading().startsWith("# ");
  }
}
