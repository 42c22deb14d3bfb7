package mirls.grammar.syntax;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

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

  private final Dialect<P> dialect;
  private final String text;
  private final PieceLexer lexer;
  private final P parser;
  private final List<Diagnostic> problems = new ArrayList<>();
  private final Map<String, ParserRuleContext> treesByShape = new HashMap<>();
  private final Twins twins;
  private int tokensInTrees;

  public PieceParser(Dialect<P> dialect, String text) {
    this.dialect = dialect;
    this.text = text;
    twins = new Twins(text, problems);
    lexer = new PieceLexer(dialect.lexer());
    parser = dialect.parser().apply(new TokenCursor(lexer));
    parser.removeErrorListeners();
    parser.setErrorHandler(new GiveUp());
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
  }

  /** All tokens, ending with EOF. */
  public List<Token> tokens() {
    return lexer.tokens();
  }

  /** What went wrong so far. Lowering adds what it finds. */
  public List<Diagnostic> problems() {
    return problems;
  }

  public Twins twins() {
    return twins;
  }

  /** The tree of the piece at a span, or nothing and one problem. */
  public <T extends ParserRuleContext> Optional<T> parse(Span span, StartRule<P, T> rule) {
    problems.clear();
    twins.startPiece(span.start());
    lexer.read(text, span);
    if (lexer.count() > Limits.NESTING) {
      return withinNestingLimit() ? build(rule) : Optional.empty();
    }
    String shape = shape(rule);
    ParserRuleContext known = treesByShape.get(shape);
    if (known != null) {
      return Optional.of(rule.tree().cast(known));
    }
    Optional<T> built = build(rule);
    if (built.isPresent()) {
      remember(shape, built.get());
    }
    return built;
  }

  private String shape(StartRule<P, ?> rule) {
    byte[] types = new byte[lexer.count()];
    for (int index = 0; index < types.length - 1; index++) {
      types[index] = (byte) lexer.token(index).getType();
    }
    types[types.length - 1] = (byte) rule.index();
    return new String(types, StandardCharsets.ISO_8859_1);
  }

  private void remember(String shape, ParserRuleContext tree) {
    if (tokensInTrees > MOST_TOKENS_IN_TREES) {
      treesByShape.clear();
      tokensInTrees = 0;
    }
    treesByShape.put(shape, tree);
    tokensInTrees += lexer.count();
  }

  private <T extends ParserRuleContext> Optional<T> build(StartRule<P, T> rule) {
    parser.reset();
    parser.setState(ATNState.INVALID_STATE_NUMBER);
    try {
      return Optional.of(rule.invoke().apply(parser));
    } catch (ParseCancellationException failed) {
      problems.add(SyntaxError.explain(dialect, parser, rule.index(), tokens()));
      return Optional.empty();
    }
  }

  private boolean withinNestingLimit() {
    int depth = 0;
    for (Token token : tokens()) {
      depth = Math.max(0, depth + dialect.depthChange().applyAsInt(token.getType()));
      if (depth > Limits.NESTING) {
        problems.add(Limits.nestedTooDeeply(Tokens.span(token)));
        return false;
      }
    }
    return true;
  }

  /** Neither repairs nor words an error: {@link SyntaxError} does that better. */
  private static final class GiveUp extends BailErrorStrategy {
    @Override
    public void reportError(Parser parser, RecognitionException error) {}
  }
}
