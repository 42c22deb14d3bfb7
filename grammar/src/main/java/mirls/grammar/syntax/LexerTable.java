package mirls.grammar.syntax;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/**
 * A grammar's lexer as one complete automaton, which {@link LexerTableWriter} works out from
 * ANTLR's at build time. ANTLR's own takes several times as long, and far longer on a cold start.
 *
 * <p>A state is the index of its row. A row holds the type of the token that ends there, and then
 * the next state for each class of characters.
 */
public final class LexerTable {
  /** The state from which no token can be reached, and the type of a state that ends no token. */
  static final int NONE = 0;

  /** The type of blanks and comments. */
  static final int SKIPPED = 255;

  /** ASCII, and one each for all high surrogates, all low surrogates and all other characters. */
  static final int SYMBOLS = 128 + 3;

  private final char[] columns = new char[SYMBOLS];
  private final char start;
  private final char[] rows;

  private LexerTable(CharBuffer saved) {
    start = saved.get();
    saved.get(columns);
    rows = new char[saved.remaining()];
    saved.get(rows);
  }

  public static LexerTable of(String grammar) {
    byte[] saved = Resources.read(LexerTable.class, fileName(grammar));
    return new LexerTable(ByteBuffer.wrap(saved).asCharBuffer());
  }

  static String fileName(String grammar) {
    return grammar + ".lexer";
  }

  static int symbol(char c) {
    return c < 128 ? c : !Character.isSurrogate(c) ? 128 : Character.isHighSurrogate(c) ? 129 : 130;
  }

  int start() {
    return start;
  }

  int next(int state, char c) {
    return rows[state + columns[symbol(c)]];
  }

  int type(int state) {
    return rows[state];
  }
}
