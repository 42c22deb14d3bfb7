package mirls.grammar.mir;

import java.util.Locale;

/** What may stand before a register. {@code implicit-def} is IMPLICIT and DEF together. */
public enum RegisterFlag {
  IMPLICIT,
  DEF,
  INTERNAL,
  DEAD,
  KILLED,
  UNDEF,
  EARLY_CLOBBER,
  DEBUG_USE,
  RENAMABLE;

  @SuppressWarnings("EnumOrdinal") // The bits never leave memory, so their order is free to change.
  public int bit() {
    return 1 << ordinal();
  }

  public String keyword() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
