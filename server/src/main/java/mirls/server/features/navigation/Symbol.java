package mirls.server.features.navigation;

import mirls.grammar.ir.Names;

/**
 * Something that a module names. It is the same symbol however it is spelt: {@code %x} in IR is
 * {@code %ir.x} in MIR.
 *
 * @param owner the function, as {@code @f}, within which the name counts; empty for the module
 * @param name in its canonical spelling, with the prefix of its kind
 */
public record Symbol(Kind kind, String owner, String name) {
  public enum Kind {
    GLOBAL("@"),
    TYPE("%"),
    COMDAT("$"),
    METADATA("!"),
    SUMMARY("^"),
    ATTRIBUTE_GROUP("#"),
    /** A value or a block of IR: they share their names. */
    LOCAL("%"),
    VIRTUAL_REGISTER("%"),
    PHYSICAL_REGISTER("$"),
    MACHINE_BLOCK("%bb."),
    STACK_OBJECT("%stack."),
    FIXED_STACK_OBJECT("%fixed-stack."),
    CONSTANT("%const."),
    JUMP_TABLE("%jump-table.");

    private final String prefix;

    Kind(String prefix) {
      this.prefix = prefix;
    }

    String prefix() {
      return prefix;
    }
  }

  static Symbol global(String name) {
    return new Symbol(Kind.GLOBAL, "", name);
  }

  /** From a name as it is written after its prefix, in quotes or not. */
  static Symbol written(Kind kind, String owner, String written) {
    boolean unclosed =
        written.startsWith("\"") && (written.length() < 2 || !written.endsWith("\""));
    String name = unclosed ? written : Names.canonical("%" + written).substring(1);
    return new Symbol(kind, owner, kind.prefix + name);
  }

  public String unprefixed() {
    return name.substring(kind.prefix.length());
  }

  boolean isNumbered() {
    return Names.isNumbered("%" + unprefixed());
  }
}
