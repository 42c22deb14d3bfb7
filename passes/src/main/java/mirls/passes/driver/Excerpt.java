package mirls.passes.driver;

import java.util.BitSet;
import java.util.Set;
import mirls.grammar.text.Node;

/**
 * A function cut down to what an edit concerns, and to what the rules about its blocks look at.
 *
 * @param names those of which it has every mention
 * @param toCheck the statements that were edited or share a name with one that was
 * @param next the whole function as a baseline, should nothing be wrong with it
 */
public record Excerpt(Node unit, Set<String> names, BitSet toCheck, Baseline next) {}
