package mirls.grammar.syntax;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import mirls.grammar.text.Diagnostic;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * Shares the small parts of pieces. A part counts from the start of its piece, so the same text at
 * the same place in another piece, such as {@code implicit $exec} or {@code column: 9}, lowers to
 * an equal object. Handing out the earlier one saves heap, though no time.
 */
public final class SharedParts {
  private static final int MOST_SLOTS = 1 << 14;
  private static final int CHARACTERS_PER_SLOT = 16;
  private static final int LONGEST = 80;

  private final String text;
  
/** Grows when lowering reports something, as it would not for a part that is handed out again. */
private final IntSupplier reports;


  private final @Nullable Object[] parts;

  /** For each part: a hash of its text, its span in its piece, and where that piece starts. */
  private final long[] keys;

  private final int[] origins;

  private int origin;

  SharedParts(String text, IntSupplier reports) {
    this.text = text;
    this.reports = reports;
    int slots =
        Integer.highestOneBit(Math.min(MOST_SLOTS, 1 + text.length() / CHARACTERS_PER_SLOT));
    parts = new Object[slots];
    keys = new long[slots];
    origins = new int[slots];
  }

  void startPiece(int start) {
    origin = start;
  }

  /** The part of one kind that a tree lowers to. It must depend on nothing outside the tree. */
  public <C extends ParserRuleContext, T> T of(C tree, Class<T> kind, Function<C, T> lower) {
    return of(Tokens.start(tree), tree, kind, lower);
  }

  /** The same, for a part that depends only on the tree's text from an offset on. */
  public <C extends ParserRuleContext, T> T of(
      int start, C tree, Class<T> kind, Function<C, T> lower) {
    int length = Tokens.end(tree) - start;
    if (length > LONGEST || start > Character.MAX_VALUE) {
      return lower.apply(tree);
    }
    int hash = start;
    for (int i = origin + start; i < origin + start + length; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    long key = (long) hash << 32 | (long) start << 16 | length;
    int slot = (hash ^ (hash >>> 15)) & (parts.length - 1);
    Object known = keys[slot] == key ? parts[slot] : null;
    if (known != null
        && kind.isInstance(known)
        && text.regionMatches(origin + start, text, origins[slot] + start, length)) {
      origins[slot] = origin;
      return kind.cast(known);
    }
    int reportsBefore = reports.getAsInt();
    T part = lower.apply(tree);
    if (reports.getAsInt() == reportsBefore) {
      parts[slot] = part;
      keys[slot] = key;
      origins[slot] = origin;
    }
    return part;
  }
}
