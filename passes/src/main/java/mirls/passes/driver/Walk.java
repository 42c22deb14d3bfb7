package mirls.passes.driver;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.scope.Scope;

/** Hands the parts of one unit to the rules about them. */
interface Walk<S extends Scope> {

  /**
   * Clears the statements that an edit of others concerns, though their rules never read the body.
   */
  default void unsettle(BitSet settled, List<Node> edited) {}

  /** All of the unit but its statements. */
  void header(RuleRun<S> run);

  /** To be called in source order. */
  void statement(Placed<? extends Node> statement, RuleRun<S> run);

  /** One job for each rule about more than a statement. */
  List<Consumer<RuleRun<S>>> wholeFunction();

  void advice(RuleRun<S> run);
}
