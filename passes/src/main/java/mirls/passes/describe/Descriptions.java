package mirls.passes.describe;

import java.util.Optional;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** The way in: describes the word at an offset of a unit of either language. */
public final class Descriptions {
  private Descriptions() {}

  public static Optional<Description> at(Scope scope, int cursor) {
    int offset = onAWord(scope.source().content(), cursor);
    return scope instanceof MirScope mir
        ? MachineWords.at(mir, offset)
        : IrWords.at((IrScope) scope, offset);
  }

  /** A cursor just behind a word is still on it. */
  private static int onAWord(String text, int cursor) {
    boolean isInGap = cursor >= text.length() || " \t\r\n,(".indexOf(text.charAt(cursor)) >= 0;
    boolean isBehindWord =
        cursor > 0 && cursor <= text.length() && Character.isLetterOrDigit(text.charAt(cursor - 1));
    return isInGap && isBehindWord ? cursor - 1 : cursor;
  }
}
