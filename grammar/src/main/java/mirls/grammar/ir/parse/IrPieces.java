package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.PieceParser;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Form;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Parses single pieces of one text, on one thread. One that fails still yields what can be saved of
 * it.
 */
final class IrPieces {
  private final String text;
  private final PieceParser<IrParser> parser;
  private final EntityLowering entityLowering;
  private final StatementLowering statementLowering;

  IrPieces(String text) {
    this.text = text;
    parser = new PieceParser<>(IrDialect.INSTANCE, text);
    ValueLowering values =
        ValueLowering.of(new Complaints(parser.problems(), parser.forms()), parser.sharedParts());
    entityLowering = new EntityLowering(values);
    statementLowering = new StatementLowering(values);
  }

  Piece<Entity> entities(Span span) {
    return parser
        .parse(span, IrDialect.ENTITIES)
        .map(tree -> piece(span, Tokens.map(tree.items, entityLowering::entity)))
        .orElseGet(() -> Salvage.entity(parser, span, this::entities));
  }

  Piece<Statement> statements(Span span) {

    return parser
        .parse(span, IrDialect.STATEMENTS)
        .map(tree -> piece(span, Tokens.map(tree.items, statementLowering::statement)))
        .orElseGet(() -> Salvage.statement(parser, span, this::statements));
  }

  private <T extends Node> Piece<T> piece(Span span, List<T> nodes) {
    checkQuotedNames(span);
    return parser.piece(span.length(), nodes);
  }

  /** Like LLVM's lexer, this takes no interest in what a name stands for. */
  private void checkQuotedNames(Span span) {
    List<Token> tokens = parser.tokens();
    for (int index = 0; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      int type = token.getType();
      boolean hasSigil = type == IrLexer.LOCAL || type == IrLexer.GLOBAL || type == IrLexer.COMDAT;
      if ((hasSigil || type == IrLexer.LABEL)
          && text.charAt(span.start() + Tokens.start(token) + (hasSigil ? 1 : 0)) == '"'
          && Names.holdsNul(token.getText())) {
        parser
            .problems()
            .add(
                Diagnostic.error(
                    Tokens.span(token), Code.SYNTAX_INVALID, "a name cannot hold a NUL character"));
      }
    }
  }

  /** The function keeps its earlier signature, if that is what its header still says. */
  Piece<Entity> function(
      EntityBorders entity, Span header, Layout<Statement> body, @Nullable Signature earlier) {
    int length = entity.span().length();
    List<Diagnostic> problems = new ArrayList<>();
    List<Form.Use> forms = new ArrayList<>();
    Signature signature = null;
    Word name = null;
    if (header.length() == 0) {
      problems.add(
          Diagnostic.error(
              new Span(0, body.piece(0).length()),
              Code.SYNTAX_OUTSIDE_FUNCTION,
              "this belongs in a function: expected 'define' and a '{' before it"));
    } else {
      signature =
          parser
              .parse(header, IrDialect.HEADER)
              .map(tree -> entityLowering.signature(tree.signature(), List.of()))
              .map(parsed -> earlier != null && earlier.equals(parsed) ? earlier : parsed)
              .orElse(null);
      name = signature != null ? signature.name() : Salvage.firstGlobal(parser.tokens());
      if (signature != null) {
        checkQuotedNames(header);
      }
      problems.addAll(parser.problems());
      forms.addAll(parser.forms().uses());
      if (signature != null) {
        unbalanced(signature, text.charAt(header.end() - 1) == '{', entity.closed(), body)
            .ifPresent(problems::add);
      }
    }
    problems.addAll(body.problems());
    forms.addAll(body.firstForms());
    FunctionDefinition function =
        new FunctionDefinition(length, name, signature, body, entity.closed());
    return new Piece<>(length, List.of(function), problems, forms);
  }

  private static Optional<Diagnostic> unbalanced(
      Signature signature, boolean opened, boolean closed, Layout<Statement> body) {
    String name = signature.name().text();
    if (!opened) {
      Span last = new Span(signature.end() - 1, signature.end());
      return Optional.of(
          Diagnostic.error(last, Code.SYNTAX_EXPECTED, "expected '{' to open the body of " + name));
    }
    // An unclosed string or comment may have hidden the brace, and has its own diagnostic.
    if (closed || body.problems().stream().anyMatch(it -> it.code() == Code.SYNTAX_UNCLOSED)) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.error(
            signature.name().span(),
            Code.SYNTAX_UNCLOSED,
            "the body of " + name + " has no closing '}'"));
  }
}
