package mirls.grammar.ir.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.antlr.IrParser;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Statement;
import mirls.grammar.syntax.PieceParser;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;

/** Parses single pieces of IR. One that fails still yields what can be saved of it. */
final class IrPieces {
  private IrPieces() {}

  static Piece<Entity> entities(String text, Span span) {
    PieceParser<IrParser> parser = new PieceParser<>(IrDialect.INSTANCE, text, span);
    EntityLowering lowering = new EntityLowering(new Complaints(parser.problems()));
    List<Entity> nodes =
        parser
            .parse(IrParser.RULE_entities, IrParser::entities)
            .map(tree -> Tokens.map(tree.entity(), lowering::entity))
            .orElseGet(() -> Salvage.entity(parser, text, span));
    return new Piece<>(span.length(), nodes, parser.problems());
  }

  static Piece<Statement> statements(String text, Span span) {
    PieceParser<IrParser> parser = new PieceParser<>(IrDialect.INSTANCE, text, span);
    StatementLowering lowering = new StatementLowering(new Complaints(parser.problems()));
    List<Statement> nodes =
        parser
            .parse(IrParser.RULE_statements, IrParser::statements)
            .map(tree -> Tokens.map(tree.statement(), lowering::statement))
            .orElseGet(() -> Salvage.statement(parser, text, span));
    return new Piece<>(span.length(), nodes, parser.problems());
  }

  static Piece<Entity> function(String text, Unit unit, Span header, Layout<Statement> body) {
    int length = unit.span().length();
    List<Diagnostic> problems = new ArrayList<>();
    Signature signature = null;
    Word name = null;
    if (header.length() == 0) {
      Span first = unit.statements().get(0).shift(-header.start());
      problems.add(
          Diagnostic.error(
              first,
              "syntax.outside-function",
              "this belongs in a function: expected 'define' and a '{' before it"));
    } else {
      PieceParser<IrParser> parser = new PieceParser<>(IrDialect.INSTANCE, text, header);
      EntityLowering lowering = new EntityLowering(new Complaints(parser.problems()));
      signature =
          parser
              .parse(IrParser.RULE_header, IrParser::header)
              .map(tree -> lowering.signature(tree.signature(), List.of()))
              .orElse(null);
      name = signature != null ? signature.name() : Salvage.firstGlobal(parser.tokens());
      problems.addAll(parser.problems());
      if (signature != null) {
        unbalanced(signature, text.charAt(header.end() - 1) == '{', unit.closed(), body)
            .ifPresent(problems::add);
      }
    }
    problems.addAll(body.problems());
    FunctionDefinition function =
        new FunctionDefinition(length, name, signature, body, unit.closed());
    return new Piece<>(length, List.of(function), problems);
  }

  private static Optional<Diagnostic> unbalanced(
      Signature signature, boolean opened, boolean closed, Layout<Statement> body) {
    String name = signature.name().text();
    if (!opened) {
      Span last = new Span(signature.end() - 1, signature.end());
      return Optional.of(
          Diagnostic.error(last, "syntax.expected", "expected '{' to open the body of " + name));
    }
    // An unclosed string or comment may have hidden the brace, and has its own diagnostic.
    if (closed || body.problems().stream().anyMatch(it -> it.code().equals("syntax.unclosed"))) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.error(
            signature.name().span(),
            "syntax.unclosed",
            "the body of " + name + " has no closing '}'"));
  }
}
