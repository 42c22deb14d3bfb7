package mirls.passes.driver;

import java.util.BitSet;
import mirls.grammar.text.Node;

/**
 * The parts of a unit in which the rules found nothing, and read no other statement. They need no
 * new check while they, the header and the symbols that were looked up stay the same.
 *
 * @param statements by their index in the body
 */
public record Settled(Node unit, boolean header, BitSet statements) {
  static Settled all(Node unit, int size) {
    BitSet statements = new BitSet(size);
    statements.set(0, size);
    return new Settled(unit, true, statements);
  }
}
