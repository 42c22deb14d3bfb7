package mirls.passes.statepoint.pointers;

import mirls.passes.flow.Site;

/** A value of the repaired function: one that it has already, or an instruction to add. */
sealed interface Version {
  record Written(String text) implements Version {}

  /** An instruction to add. Equal ones are added once. */
  sealed interface Added extends Version {
    Tracked pointer();

    /** The instruction that it goes next to. */
    Site place();
  }

  /** The pointer after a statepoint. */
  record Relocation(Tracked pointer, Exit exit) implements Added {
    @Override
    public Site place() {
      return exit.instruction();
    }
  }

  /** A phi of the pointer's versions; the place is the first instruction of its block. */
  record Join(Tracked pointer, Site place) implements Added {}

  /** The instruction at the place once more, on the bases of its operands. */
  record Base(Tracked pointer, Site place) implements Added {}
}
