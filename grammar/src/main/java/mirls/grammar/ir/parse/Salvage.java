package mirls.grammar.ir.parse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import mirls.grammar.antlr.IrLexer;
import mirls.grammar.antlr.IrParser;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Statement;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.PieceParser;
import mirls.grammar.syntax.Tokens;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Piece;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Span;
import mirls.grammar.text.Spelling;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Saves what it can of a piece that did not parse, so that its mistake spreads no further. */
final class Salvage {
  private static final Set<Integer> DEFINED_NAMES =
      Set.of(
          IrLexer.LOCAL,
          IrLexer.GLOBAL,
          IrLexer.COMDAT,
          IrLexer.METADATA_ID,
          IrLexer.METADATA_NAME,
          IrLexer.SUMMARY);

  private Salvage() {}

  static Piece<Entity> entity(
      PieceParser<IrParser> failed, Span span, Function<Span, Piece<Entity>> parse) {
    List<Token> tokens = failed.tokens();
    Token first = tokens.get(0);
    Word name = null;
    if (DEFINED_NAMES.contains(first.getType())) {
      name = ValueLowering.name(first);
    } else if (first.getText().equals("attributes") && tokens.get(1).getType() == IrLexer.GROUP) {
      name = Tokens.word(tokens.get(1));
    } else if (first.getType() != Token.EOF) {
      name = firstGlobal(tokens);
    }
    return piece(failed, span, parse, new Entity.Broken(0, span.length(), name));
  }

  static Piece<Statement> statement(
      PieceParser<IrParser> failed, Span span, Function<Span, Piece<Statement>> parse) {
    List<Token> tokens = failed.tokens();
    boolean assigns =
        tokens.get(0).getType() == IrLexer.LOCAL && tokens.get(1).getType() == IrLexer.EQUALS;
    Word result = assigns ? ValueLowering.name(tokens.get(0)) : null;
    Token head = tokens.get(assigns ? 2 : 0);
    if (head.getType() == IrLexer.WORD) {
      failed.problems().set(0, unknownOpcode(head, tokens));
    }
    Opcode opcode =
        head.getType() == IrLexer.TAIL ? Opcode.CALL : Opcode.named(head.getText()).orElse(null);
    return piece(failed, span, parse, new Statement.Broken(0, span.length(), result, opcode));
  }

  static @Nullable Word firstGlobal(List<Token> tokens) {
    return tokens.stream()
        .filter(token -> token.getType() == IrLexer.GLOBAL)
        .findFirst()
        .map(ValueLowering::name)
        .orElse(null);
  }

  /** A word that is no slip, and that a type follows, may be an instruction of a newer LLVM. */
  private static Diagnostic unknownOpcode(Token opcode, List<Token> tokens) {
    String suggestion = Spelling.suggestion(opcode.getText(), Opcode.keywords());
    String following = tokens.get(opcode.getTokenIndex() + 1).getText();
    boolean couldBeNew = suggestion.isEmpty() && following.matches("i\\d+|ptr|half|float|double|<");
    return new Diagnostic(
        Tokens.span(opcode),
        couldBeNew ? Severity.WARNING : Severity.ERROR,
        Code.SYNTAX_UNKNOWN_INSTRUCTION,
        Vocabulary.LLVM + " has no instruction " + Wording.quote(opcode.getText()) + suggestion);
  }

  /**
   * A half-typed line may have been taken to go on with a statement that is whole without it.
   * Parsing that statement again overwrites the failed piece's tokens and problems.
   */
  private static <T extends Node> Piece<T> piece(
      PieceParser<IrParser> failed, Span span, Function<Span, Piece<T>> parse, T broken) {
    List<Diagnostic> problems = List.copyOf(failed.problems());
    List<T> nodes =
        firstOfTwoLines(failed)
            .map(line -> parse.apply(line.shift(span.start())))
            .filter(above -> above.problems().isEmpty())
            .map(Piece::nodes)
            .orElse(List.of(broken));
    return new Piece<>(span.length(), nodes, problems);
  }

  /** The first line, if the fault is at the start of the only other one. */
  private static Optional<Span> firstOfTwoLines(PieceParser<IrParser> failed) {
    List<Token> tokens = failed.tokens();
    Span fault = failed.problems().get(0).span();
    for (int i = 1; i < tokens.size(); i++) {
      if (Tokens.start(tokens.get(i)) == fault.start()
          && tokens.get(i).getLine() > tokens.get(i - 1).getLine()
          && tokens.get(i).getLine() == tokens.get(tokens.size() - 1).getLine()
          && tokens.get(i - 1).getLine() == 1) {
        return Optional.of(new Span(0, Tokens.end(tokens.get(i - 1))));
      }
    }
    return Optional.empty();
  }
}
