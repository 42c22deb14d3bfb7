package mirls.server.features.navigation;

import java.util.regex.Pattern;
import mirls.grammar.text.Wording;
import mirls.server.features.RenameRefusal;

/** Reads what the user typed as the new name of a symbol. */
final class NewName {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern IR_NAME =
      Pattern.compile("[-a-zA-Z$._][-a-zA-Z$._0-9]*|\"[^\"'`\\\\\\p{Cc}]+\"");
  private static final Pattern REGISTER = Pattern.compile("\\d{1,9}|[-a-zA-Z$_][-a-zA-Z$_0-9]*");

  private NewName() {}

  /** The prefix may be typed or left out. */
  static Symbol of(Symbol old, String typed) {
    String prefix = old.kind().prefix();
    String name = typed.strip();
    name = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
    switch (old.kind()) {
      case GLOBAL, TYPE, COMDAT, LOCAL -> {
        require(
            !NUMBER.matcher(name).matches(),
            name,
            "IR numbers what has no name by its order, so choose a name");
        require(
            IR_NAME.matcher(name).matches(),
            name,
            "use letters, digits and - _ . $, with no digit first, or put the name in double quotes");
      }
      case VIRTUAL_REGISTER -> {
        require(
            REGISTER.matcher(name).matches(),
            name,
            "a virtual register has a number, or a name of letters, digits and - _ $ with no digit first");
        require(MachineLine.isRegister("%" + name), name, "MIR reserves the prefix %" + name + ".");
      }
      default ->
          require(
              NUMBER.matcher(name).matches(), name, old.name() + " can only get another number");
    }
    Symbol renamed = Symbol.written(old.kind(), old.owner(), name);
    require(!isIntrinsic(renamed), name, "LLVM reserves the names that start with 'llvm.'");
    return renamed;
  }

  static boolean isIntrinsic(Symbol symbol) {
    return symbol.name().startsWith("@llvm.") || symbol.name().startsWith("@\"llvm.");
  }

  private static void require(boolean holds, String name, String rule) {
    if (!holds) {
      throw new RenameRefusal("cannot rename to " + Wording.quote(name) + ": " + rule);
    }
  }
}
