package mirls.grammar.syntax;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mirls.grammar.text.Span;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one piece after another into tokens, whose offsets count from the start of their piece. It
 * uses the same token objects again for each piece, so none may be kept.
 */
final class PieceLexer {
  /** Looking this far past a token's end is worth remembering. */
  private static final int LONG_DETOUR = 32;

  /** The token at one index of the current piece. */
  @SuppressWarnings("serial")
  final class Slot extends CommonToken {
    private Slot(int index) {
      super(INVALID_TYPE);
      this.index = index;
    }

    @Override
    public String getText() {
      if (text == null) {
        text = type == EOF ? "<EOF>" : slice(start, stop + 1);
      }
      return text;
    }

    /** Counts anew each time, as only error recovery asks. */
    @Override
    public int getLine() {
      return 1 + (int) IntStream.range(0, start).filter(i -> characters[i] == '\n').count();
    }

    String slice(int from, int to) {
      return SharedStrings.of(characters, from, to);
    }
  }

  private final LexerTable table;
  private final int mostTokens;
  private char[] characters = new char[256];
  private Slot[] tokens = new Slot[0];
  private int count;

  private final List<Token> current =
      new AbstractList<>() {
        @Override
        public Token get(int index) {
          return tokens[Objects.checkIndex(index, count)];
        }

        @Override
        public int size() {
          return count;
        }
      };

  /**
   * By offset, a state that is known to lead to no token from there. Without it, each of many
   * unclosed comments would be followed to the end of the piece.
   */
  private char @Nullable [] deadEnds;

  PieceLexer(LexerTable table, int mostTokens) {
    this.mostTokens = mostTokens;
    this.table = table;
  }

  void read(String text, Span span) {
    int length = span.length();
    if (characters.length < length) {
      characters = new char[Math.max(length, 2 * characters.length)];
    }
    text.getChars(span.start(), span.end(), characters, 0);
    count = 0;
    deadEnds = null;
    int start = 0;
    while (start < length && count <= mostTokens) {
      start = longestToken(start, length);
    }
    add(Token.EOF, length, length);
  }

  /** Whether the piece has too many tokens, so that only the first ones were read. */
  boolean isCutShort() {
    return count - 1 > mostTokens;
  }

  /** How many tokens there are, with the EOF at their end. */
  int count() {
    return count;
  }

  Token token(int index) {
    return tokens[index];
  }

  List<Token> tokens() {
    return current;
  }

  /** Adds the token that starts here, and returns its end. Any one character is some token. */
  private int longestToken(int start, int limit) {
    int state = table.start();
    int type = LexerTable.NONE;
    int end = start;
    int at = start;
    for (; at < limit; at++) {
      state = table.next(state, characters[at]);
      if (state == LexerTable.NONE || (deadEnds != null && deadEnds[at] == state)) {
        break;
      }
      if (table.type(state) != LexerTable.NONE) {
        type = table.type(state);
        end = at + 1;
      }
    }
    if (at - end > LONG_DETOUR) {
      markDeadEnd(start, end, at, limit);
    }
    if (type != LexerTable.SKIPPED) {
      add(type, start, end);
    }
    return end;
  }

  private void markDeadEnd(int start, int tokenEnd, int detourEnd, int limit) {
    if (deadEnds == null) {
      deadEnds = new char[limit];
    }
    int state = table.start();
    for (int at = start; at < detourEnd; at++) {
      state = table.next(state, characters[at]);
      if (at >= tokenEnd) {
        deadEnds[at] = (char) state;
      }
    }
  }

  private void add(int type, int start, int end) {
    if (count == tokens.length) {
      tokens = Arrays.copyOf(tokens, count + count / 2 + 16);
      for (int index = count; index < tokens.length; index++) {
        tokens[index] = new Slot(index);
      }
    }
    Slot token = tokens[count++];
    token.setType(type);
    token.setStartIndex(start);
    token.setStopIndex(end - 1);
    token.setText(null);
  }
}
