package mirls.server.features.navigation;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import mirls.grammar.file.Language;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Statement;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Token;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/**
 * A statement, a function's header, a top-level entity or a line of a machine function's body: a
 * stretch that can be read on its own.
 */
record Passage(Scope scope, Span span, List<Token> tokens) {
  static Passage of(Scope scope, Span span) {
    Language language = scope instanceof MirScope ? Language.MIR : Language.IR;
    return new Passage(scope, span, language.tokens(scope.source().content(), span));
  }

  /** The spans of those of a unit that touch a range, in source order. */
  static void forEach(Scope scope, Span range, Consumer<Span> visit) {
    if (scope instanceof MirScope mir) {
      forEach(scope, mir.function().body(), mir.placed().origin(), range, visit);
      return;
    }
    Placed<Entity> entity = ((IrScope) scope).entity();
    Layout<Statement> body =
        entity.node() instanceof FunctionDefinition function ? function.body() : Layout.empty();
    Span head =
        body.size() == 0
            ? entity.span()
            : new Span(entity.span().start(), entity.origin() + body.offset(0));
    if (head.touches(range)) {
      visit.accept(head);
    }
    forEach(scope, body, entity.origin(), range, visit);
  }

  private static void forEach(
      Scope scope, Layout<?> body, int origin, Span range, Consumer<Span> visit) {
    int last = body.indexAt(range.end() - origin);
    for (int index = Math.max(0, body.indexAt(range.start() - origin)); index <= last; index++) {
      scope.checkCancelled();
      int start = origin + body.offset(index);
      visit.accept(new Span(start, start + body.piece(index).length()));
    }
  }

  /** The text of a token, or nothing past either end. */
  String text(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }

  List<Occurrence> occurrences() {
    return scope instanceof MirScope mir
        ? MachineOccurrences.in(mir, this)
        : IrOccurrences.in((IrScope) scope, this);
  }

  /**
   * The function that a block belongs to, where it is named outside: {@code blockaddress(@f, %b)}.
   */
  Optional<String> functionNamedBefore(int index) {
    boolean named =
        text(index - 4).equals("blockaddress") || text(index - 3).equals("uselistorder_bb");
    return named && text(index - 2).startsWith("@")
        ? Optional.of(Symbol.written(Symbol.Kind.GLOBAL, "", text(index - 2).substring(1)).name())
        : Optional.empty();
  }
}
