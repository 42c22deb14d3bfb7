package mirls.server.toolchain.merge;

import java.util.List;

/** Puts new statements between the user's, in order, and below the comments that open a block. */
final class Insertions {
  private final List<Line> written;
  private final Indentation indentation;
  private final Rewriter rewriter;

  /** Once a statement has gone below the comments after this one, all that follow must too. */
  private int passedComments = -1;

  Insertions(List<Line> written, Indentation indentation, Rewriter rewriter) {
    this.written = written;
    this.indentation = indentation;
    this.rewriter = rewriter;
  }

  /** After the user's statement at an index, or for -1 at the start. */
  void add(Line line, String text, int last) {
    boolean isSetOff =
        line.role() == Line.Role.LABEL
            && last >= 0
            && written.get(last).role() != Line.Role.SIGNATURE;
    String spaced = (isSetOff ? "\n" : "") + text;
    if (last < 0 || last == passedComments || (isCode(line) && opensCode(last))) {
      passedComments = last;
      rewriter.insertBefore(written.get(last + 1).span(), indentation.of(line), spaced);
    } else {
      rewriter.insertAfter(written.get(last).span(), indentation.of(line), spaced);
    }
  }

  private boolean opensCode(int index) {
    return !isCode(written.get(index))
        && index + 1 < written.size()
        && isCode(written.get(index + 1));
  }

  private static boolean isCode(Line line) {
    return line.role() == Line.Role.INSTRUCTION;
  }
}
