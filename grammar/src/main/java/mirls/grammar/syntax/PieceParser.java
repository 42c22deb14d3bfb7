package mirls.grammar.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Span;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Lexer;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Parses one piece. It stops at the first error, so one mistake gives one diagnostic. */
public final class PieceParser<P extends Parser> {
  private final Dialect<P> dialect;
  private final CommonTokenStream tokens;
  private final List<Diagnostic> problems = new ArrayList<>();

  public PieceParser(Dialect<P> dialect, String text, Span span) {
    this.dialect = dialect;
    Lexer lexer = dialect.lexer().apply(new TextWindow(text, span));
    lexer.removeErrorListeners();
    tokens = new CommonTokenStream(lexer);
    tokens.fill();
  }

  /** All tokens, ending with EOF. */
  public List<Token> tokens() {
    return tokens.getTokens();
  }

  /** What went wrong so far. Lowering adds what it finds. */
  public List<Diagnostic> problems() {
    return problems;
  }

  /** The tree of a start rule, or nothing and one more problem. */
  public <T extends ParserRuleContext> Optional<T> parse(int rule, Function<P, T> invoke) {
    if (!withinNestingLimit()) {
      return Optional.empty();
    }
    P parser = dialect.parser().apply(tokens);
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
    try {
      return Optional.of(invoke.apply(parser));
    } catch (ParseCancellationException failed) {
      problems.add(SyntaxError.explain(dialect, parser, rule, tokens()));
      return Optional.empty();
    }
  }

  private boolean withinNestingLimit() {
    if (tokens.size() <= Limits.NESTING) {
      return true;
    }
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
}
