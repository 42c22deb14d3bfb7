package mirls.server.features.navigation;

import java.util.List;
import java.util.Optional;
import mirls.grammar.file.Language;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.scope.Scope;
import mirls.passes.tables.LlvmTables;

/**
 * A place where someone is typing.
 *
 * @param word the typed part of the word at the cursor, with its sigil
 * @param before the line up to that word
 */
record Cursor(Occurrences occurrences, int offset, String word, Span before) {
  LlvmTables tables() {
    return occurrences.analysis().settings().tables();
  }

  static Cursor at(Occurrences occurrences, int offset) {
    SourceText source = occurrences.analysis().file().source();
    String text = source.content();
    int lineStart = Math.min(offset, source.lineStart(source.lineOf(offset)));
    int start = offset;
    while (start > lineStart && isNamePart(text.charAt(start - 1))) {
      start--;
    }
    if (start > lineStart && "%@!#".indexOf(text.charAt(start - 1)) >= 0) {
      start--;
    }
    return new Cursor(
        occurrences, offset, text.substring(start, offset), new Span(lineStart, start));
  }

  private static boolean isNamePart(char c) {
    return c < 128 && (Character.isLetterOrDigit(c) || "-_$.".indexOf(c) >= 0);
  }

  SourceText source() {
    return occurrences.analysis().file().source();
  }

  Optional<Scope> scope() {
    return occurrences.scopeAt(offset);
  }

  List<Token> tokensBefore(Language language) {
    return language.tokens(source().content(), before);
  }

  /** Or in a string. A character that is neither would be the last token. */
  boolean isInComment() {
    String line = source().slice(before);
    List<Token> tokens = Language.IR.tokens(line + " ,");
    return tokens.isEmpty()
        || tokens.get(tokens.size() - 1).start() != line.length() + 1
        || line.stripLeading().startsWith("# ");
  }
}
