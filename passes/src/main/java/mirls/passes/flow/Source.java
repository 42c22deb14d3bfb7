package mirls.passes.flow;

import java.util.Optional;
import mirls.grammar.text.Span;

/** Where the value in a physical register, or a part of it, comes from. */
public sealed interface Source {
  /** The word that stands for it; none for a value that enters a block which does not list it. */
  Optional<Span> place();

  record Write(Access access) implements Source {
    @Override
    public Optional<Span> place() {
      return Optional.of(access.mention().nameSpan());
    }
  }

  /** A call whose mask does not preserve the register, or in a listing may not. */
  record Call(MachineSite site, Span mask, boolean isSure) implements Source {
    @Override
    public Optional<Span> place() {
      return Optional.of(mask);
    }
  }

  /** The value is there when a block starts, and no instruction put it there. */
  record Entry(MachineBlock block, Giver giver, Optional<ListedLiveIn> listed) implements Source {
    @Override
    public Optional<Span> place() {
      return listed.map(ListedLiveIn::nameSpan);
    }
  }

  enum Giver {
    CALLER,
    UNWINDER,
    /** The block has no predecessor. */
    NOBODY
  }
}
