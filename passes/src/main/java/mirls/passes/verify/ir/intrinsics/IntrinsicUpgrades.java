package mirls.passes.verify.ir.intrinsics;

import java.util.Optional;
import java.util.regex.Pattern;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;
import mirls.passes.scope.Scope;
import mirls.passes.tables.Intrinsic;

/**
 * Says which intrinsics LLVM may rewrite as it reads them, so that what is written proves nothing.
 */
public final class IntrinsicUpgrades {
  private static final WordLists TABLE =
      new WordLists(IntrinsicUpgrades.class, "upgraded-intrinsics.txt");
  private static final String PREFIX = "@llvm.";

  private static final Pattern OVERLOADS = Pattern.compile("(?:\\.(?:nx)?v\\d\\w*+)*+");

  private IntrinsicUpgrades() {}

  /** Whether a name that the tables lack may be an old one that LLVM still reads. */
  public static boolean mayBeRenamed(String name) {
    return startsWithAny(name, "renamed");
  }

  /**
   * The name, without its types, if it is one that LLVM replaces and checks under another; else
   * empty.
   */
  static String formerName(String name) {
    for (String entry : TABLE.get("successors")) {
      int end = PREFIX.length() + entry.indexOf('=');
      if (name.regionMatches(PREFIX.length(), entry, 0, end - PREFIX.length())
          && OVERLOADS.matcher(name.substring(end)).matches()) {
        return name.substring(1, end);
      }
    }
    return "";
  }

  static Optional<Intrinsic> successor(String formerName, Scope scope) {
    String key = formerName.substring(PREFIX.length() - 1) + "=";
    return TABLE.get("successors").stream()
        .filter(entry -> entry.startsWith(key))
        .findFirst()
        .flatMap(
            entry -> scope.tables().intrinsic(PREFIX.substring(1) + entry.substring(key.length())));
  }

  /** Whether a signature that does not fit may be an old one, or one that the tables lack. */
  public static boolean mayBeRetyped(String name, Intrinsic intrinsic, Type.Function type) {
    return !intrinsic.hasSignature()
        || startsWithAny(name, "retyped")
        || (intrinsic.isOverloaded() && startsWithAny(name, "retyped-if-overloaded"))
        || startsWithAny(name, "once-with-" + type.parameters().size());
  }

  /**
   * Whether LLVM may drop the function for a declaration of its own, under another name or type.
   */
  static boolean mayBeReplaced(Signature signature, Scope scope) {
    String name = signature.name().text();
    Intrinsic intrinsic = scope.tables().intrinsic(name.substring(1)).orElse(null);
    if (name.startsWith(PREFIX + "dbg.")) {
      return intrinsic != null || name.equals(PREFIX + "dbg.addr");
    } else if (intrinsic == null) {
      return mayBeRenamed(name);
    }
    Type result = signature.result().type();
    return mayBeRetyped(name, intrinsic, signature.type())
        || result instanceof Type.Named
        || result instanceof Type.Struct
        || (intrinsic.match(signature.type(), scope.symbols()) instanceof Intrinsic.Fits fits
            && !fits.mangledName().equals(name.substring(1)));
  }

  /** LLVM gives an intrinsic its own attributes, whatever its declaration says. */
  public static boolean replacesAttributes(String name, Scope scope) {
    return name.startsWith(PREFIX)
        && (mayBeRenamed(name) || scope.tables().intrinsic(name.substring(1)).isPresent());
  }

  private static boolean startsWithAny(String name, String list) {
    if (name.startsWith(PREFIX)) {
      for (String start : TABLE.get(list)) {
        if (name.startsWith(start, PREFIX.length())) {
          return true;
        }
      }
    }
    return false;
  }
}
