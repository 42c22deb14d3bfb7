package mirls.passes.describe;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.describe.Description.Part;

/** Finds the innermost type at a token that is part of a type, and describes it. */
final class TypeWords {
  private TypeWords() {}

  static Optional<Description> of(Phrase phrase) {
    return startOf(phrase)
        .flatMap(
            start -> {
              Span span = extentOf(start);
              List<Part> layout =
                  start
                      .parse("%0 = type", span, Entity.TypeDefinition.class)
                      .map(Entity.TypeDefinition::body)
                      .map(body -> TypeLayout.of(phrase.scope(), body.type()))
                      .orElse(List.of());
              return Description.of(
                  span, Description.joined(Description.entry("type", start.text(0)), layout));
            });
  }

  private static Optional<Phrase> startOf(Phrase phrase) {
    Token token = phrase.token();
    if (token.is("addrspace")) {
      return phrase.text(-1).equals("ptr") ? Optional.of(phrase.moved(-1)) : Optional.empty();
    }
    boolean isOwnType = token.kind() == Token.Kind.WORD && !token.is("x") && !token.is("vscale");
    if (isOwnType || token.kind() == Token.Kind.NAME) {
      return Optional.of(phrase);
    }
    return phrase.opening().flatMap(TypeWords::ownerOf);
  }

  /**
   * A parenthesis belongs to the word before it, unless it opens the parameters of a function type.
   */
  private static Optional<Phrase> ownerOf(Phrase bracket) {
    String before = bracket.text(-1);
    if (bracket.token().is("(")) {
      return before.equals("addrspace") || before.equals("target")
          ? startOf(bracket.moved(-1))
          : Optional.empty();
    }
    return Optional.of(bracket.token().is("{") && before.equals("<") ? bracket.moved(-1) : bracket);
  }

  private static Span extentOf(Phrase start) {
    if (start.token().is("ptr") && start.text(1).equals("addrspace") && start.text(2).equals("(")) {
      return start.throughGroupAt(2);
    }
    return start.throughGroupAt(start.token().is("target") && start.text(1).equals("(") ? 1 : 0);
  }
}
