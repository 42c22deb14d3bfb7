package mirls.passes.origin;

import java.util.List;
import mirls.grammar.text.Span;

/**
 * One step on a value's way, with the steps that come before it. Several are alternatives, or give
 * different parts. There are none where the way starts, or cannot be followed.
 *
 * @param place the instruction, or for a value that enters a block, its label
 * @param holder the register or stack object that has the value after this step
 * @param from the one that had it before, if the step only moves it
 */
public record Origin(Kind kind, Span place, String holder, String from, List<Origin> earlier) {
  public enum Kind {
    COPY,
    SPILL,
    RELOAD,
    /** A statepoint lets the collector change it. */
    RELOCATION,
    COMPUTED,
    /** A call does not preserve the register. */
    LOST,
    MAYBE_LOST,
    CALLER,
    UNWINDER,
    /** No instruction writes the register, and the block where the search ends does not list it. */
    UNDEFINED,
    /** It is a live-in of a block without predecessors. */
    LIVE_IN,
    /** The step is told elsewhere in the same answer, as it is when the way goes round a loop. */
    REPEATED,
    /** The way is longer than is worth following. */
    CUT
  }
}
