package mirls.grammar.syntax;

import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;
import org.jspecify.annotations.Nullable;

/** Shows ANTLR's parser the tokens of the current piece. */
final class PieceTokenStream implements TokenStream {
  private final PieceLexer lexer;
  private int index;

  PieceTokenStream(PieceLexer lexer) {
    this.lexer = lexer;
  }

  @Override
  public @Nullable Token LT(int ahead) {
    int at = ahead > 0 ? index + ahead - 1 : index + ahead;
    return at < 0 ? null : get(at);
  }

  @Override
  public int LA(int ahead) {
    Token token = LT(ahead);
    return token == null ? Token.INVALID_TYPE : token.getType();
  }

  @Override
  public Token get(int at) {
    return lexer.token(Math.min(at, size() - 1));
  }

  @Override
  public void consume() {
    index++;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public void seek(int target) {
    index = target;
  }

  @Override
  public int size() {
    return lexer.count();
  }

  @Override
  public int mark() {
    return 0;
  }

  @Override
  public void release(int marker) {}

  // ANTLR needs the rest only for its own messages and repairs, which PieceParser turns off.

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }

  @Override
  public TokenSource getTokenSource() {
    throw new UnsupportedOperationException();
  }

  @Override
  public String getText() {
    return "";
  }

  @Override
  public String getText(Interval interval) {
    return "";
  }

  @Override
  public String getText(RuleContext tree) {
    return "";
  }

  @Override
  public String getText(Token first, Token last) {
    return "";
  }
}
