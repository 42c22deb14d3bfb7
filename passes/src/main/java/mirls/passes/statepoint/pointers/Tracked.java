package mirls.passes.statepoint.pointers;

import mirls.grammar.ir.Type;

/** A pointer as the program means it, under whichever name it is fresh at a place. */
record Tracked(Kind kind, String name, Type type) {
  enum Kind {
    /** The name is that of the pointer before any relocation. */
    ORIGINAL,
    /** The base of the named phi, select or vector, which the function does not compute yet. */
    NEW_BASE,
    /** The name is the constant's text. */
    CONSTANT
  }

  /** The start of the names of its new versions. */
  String stem() {
    return NewNames.stem(name) + (kind == Kind.NEW_BASE ? "base." : "");
  }
}
