package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.parse.IrReader;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Scope;

/**
 * A token with those around it. The model has no places for the parts of a type or of a machine
 * instruction's metadata, so they are read again from here.
 */
record Phrase(Scope scope, List<Token> tokens, int index) {
  /** How far past an offset it is worth reading; one entity can be megabytes long. */
  static final int REACH = 20_000;

  /** Absent in a blank or a comment. The range must start at a token. */
  static Optional<Phrase> at(Scope scope, Language language, Span range, int offset) {
    List<Token> tokens = language.tokens(scope.source().content(), range);
    return IntStream.range(0, tokens.size())
        .filter(it -> tokens.get(it).start() <= offset && offset < tokens.get(it).end())
        .mapToObj(it -> new Phrase(scope, tokens, it))
        .findFirst();
  }

  Token token() {
    return tokens.get(index);
  }

  /** The text of the token at a distance, or nothing past either end. */
  String text(int distance) {
    int at = index + distance;
    return at >= 0 && at < tokens.size() ? tokens.get(at).text() : "";
  }

  Phrase moved(int distance) {
    return new Phrase(scope, tokens, index + distance);
  }

  /** From this token to the bracket that closes the one at a distance. */
  Span throughGroupAt(int distance) {
    int last = index + distance;
    int depth = tokens.get(last).nesting();
    while (depth > 0 && last + 1 < tokens.size()) {
      depth += tokens.get(++last).nesting();
    }
    return token().span().union(tokens.get(last).span());
  }

  /** The bracket that this token is, closes or lies within. */
  Optional<Phrase> opening() {
    int depth = Math.max(0, token().nesting());
    int at = index;
    while (depth <= 0 && at > 0) {
      depth += tokens.get(--at).nesting();
    }
    return depth > 0 ? Optional.of(moved(at - index)) : Optional.empty();
  }

  /** A stretch of the file as the body of a definition such as {@code %0 = type}. */
  <E extends Entity> Optional<E> parse(String lead, Span span, Class<E> kind) {
    return IrReader.read(lead + " " + scope.source().slice(span), Workers.INLINE).all(kind).stream()
        .map(Placed::node)
        .findFirst();
  }
}
