package mirls.grammar.syntax;

import mirls.grammar.text.Piece;
import mirls.grammar.text.Node;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Span;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Parses pieces of a text, one after another and on one thread. It stops at a piece's first error,
 * so one mistake gives one diagnostic. Tokens, tree and problems last until the next piece.
 *
 * <p>A tree depends only on the types of its tokens, and a large file repeats a few thousand such
 * shapes. As the lexer refills the same token objects, the tree that ANTLR built for one piece is
 * also the tree of every later piece of that shape.
 */
public final class PieceParser<P extends Parser> {
  private static final int MOST_TOKENS_IN_TREES = 200_000;

  /** A tree, or else the error. */
  private record Outcome(@Nullable ParserRuleContext tree, @Nullable SyntaxError error) {}

  private final Dialect<P> dialect;
  private final String text;
  private final PieceLexer lexer;
  private final P parser;
  private final List<Diagnostic> problems = new ArrayList<>();
  private final FormLog forms = new FormLog(); private final Predictor predictor;
  private final Map<String, Outcome> outcomesByShape = new HashMap<>();
  private final SharedParts sharedParts;
  private int tokensInTrees;

  public PieceParser(Dialect<P> dialect, String text) {
    this.dialect = dialect;
    this.text = text;
    sharedParts = new SharedParts(text, () -> problems.size() + forms.noted());
    lexer = new PieceLexer(dialect.lexer(), Limits.TOKENS);
    parser = dialect.parser().apply(new PieceTokenStream(lexer));
    parser.removeErrorListeners();
    parser.setErrorHandler(new GiveUp());
    predictor = new Predictor(parser);
    parser.setInterpreter(predictor);
  }

  /** All tokens, ending with EOF. */
  public List<Token> tokens() {
    return lexer.tokens();
  }

  /** What went wrong so far. Lowering adds what it finds. */
  public List<Diagnostic> problems() {
    return problems;
  }

  public FormLog forms() { return forms; }

/** A piece of these nodes, with what was found in parsing and lowering them. */
public <T extends Node> Piece<T> piece(int length, List<T> nodes) { return new Piece<>(length, nodes, problems, forms.uses()); }

public SharedParts sharedParts() {
    return sharedParts;
  }

  /** The tree of the piece at a span, or nothing and one problem. */
  public <T extends ParserRuleContext> Optional<T> parse(Span span, StartRule<P, T> rule) {
    problems.clear(); forms.uses().clear();
    sharedParts.startPiece(span.start());
    lexer.read(text, span);
    boolean isLong = lexer.count() > Limits.NESTING;
    if (isLong && !withinLimits()) {
      return Optional.empty();
    }
    try {
      Outcome outcome = isLong ? build(rule) : recall(rule);
      if (outcome.error != null) {
        problems.add(outcome.error.explain(dialect, tokens()));
      }
      return Optional.ofNullable(rule.tree().cast(outcome.tree));
    } catch (Predictor.Exhausted tangled) {
      problems.add(Limits.nestedTooDeeply(Tokens.span(parser.getCurrentToken())));
      return Optional.empty();
    }
  }

  private Outcome recall(StartRule<P, ?> rule) {
    String shape = shape(rule);
    Outcome outcome = outcomesByShape.get(shape);
    if (outcome == null) {
      if (tokensInTrees > MOST_TOKENS_IN_TREES) {
        outcomesByShape.clear();
        tokensInTrees = 0;
      }
      outcome = build(rule);
      outcomesByShape.put(shape, outcome);
      tokensInTrees += lexer.count();
    }
    return outcome;
  }

  private String shape(StartRule<P, ?> rule) {
    byte[] types = new byte[lexer.count()];
    for (int index = 0; index < types.length - 1; index++) {
      types[index] = (byte) lexer.token(index).getType();
    }
    types[types.length - 1] = (byte) rule.index();
    return new String(types, StandardCharsets.ISO_8859_1);
  }

  private Outcome build(StartRule<P, ?> rule) {
    parser.reset();
    parser.setState(ATNState.INVALID_STATE_NUMBER);
    predictor.startPiece(lexer.count());
    try {
      return new Outcome(rule.invoke().apply(parser), null);
    } catch (ParseCancellationException failed) {
      RecognitionException cause = (RecognitionException) Objects.requireNonNull(failed.getCause());
      return new Outcome(null, SyntaxError.find(dialect, parser, rule.index(), tokens(), cause));
    }
  }

  private boolean withinLimits() {
    int depth = 0;
    for (Token token : tokens()) {
      depth = Math.max(0, depth + dialect.depthChange().applyAsInt(token.getType()));
      if (depth > Limits.NESTING) {
        problems.add(Limits.nestedTooDeeply(Tokens.span(token)));
        return false;
      }
    }
    if (lexer.isCutShort()) {
      problems.add(Limits.tooManyTokens(Tokens.span(lexer.token(0))));
    }
    return !lexer.isCutShort();
  }

  /** Neither repairs nor words an error: {@link SyntaxError} does that better. */
  private static final class GiveUp extends BailErrorStrategy {
    @Override
    public void reportError(Parser parser, RecognitionException error) {}
  }
}
