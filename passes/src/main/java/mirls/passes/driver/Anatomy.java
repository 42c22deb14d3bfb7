package mirls.passes.driver;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;

/** What the driver must know of one language's functions to check less than all of one. */
interface Anatomy {
  /** How far the effect of a statement reaches. */
  enum Influence {
    /** Only to the statements that share a name with it. */
    NAMES,
    /** To a rule about its block or function, so it is in every excerpt. */
    FUNCTION,
    /** To the graph, so an edit of it has all of the function checked. */
    GRAPH
  }

  /** None unless the unit is a function. */
  Layout<? extends Node> body();

  /** Absent unless an earlier version of the unit differs only in its statements. */
  Optional<BodyEdit> editSince(Node earlier);

  Influence influenceOf(Node statement);

  /** The local values or virtual registers that a statement defines or uses. */
  void forEachName(Node statement, Consumer<String> action);

  /**
   * Whether the function parsed, and means the same with the statements of least influence left
   * out.
   */
  boolean allowsExcerpts();

  /** Whether it still would after an edit that leaves its graph alone. */
  default boolean allowsExcerptsAfter(BodyEdit edit) {
    return true;
  }

  /** The function with only some statements, each where it was. */
  Node keeping(BitSet statements);
}
