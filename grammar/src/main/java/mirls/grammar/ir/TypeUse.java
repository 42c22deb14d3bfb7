package mirls.grammar.ir;

import mirls.grammar.text.Node;

/** A type where it is written. */
public record TypeUse(int start, int end, Type type) implements Node {}
