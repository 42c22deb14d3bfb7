package mirls.passes.verify.ir.intrinsics;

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

  private IntrinsicUpgrades() {}

  /** Whether a name that the tables lack may be an old one that LLVM still reads. */
  public static boolean mayBeRenamed(String name) {
    return startsWithAny(name, "renamed");
  }

  /** Whether a signature that does not fit may be an old one, or one that the tables lack. */
  public static boolean mayBeRetyped(String name, Intrinsic intrinsic, Type.Function type) {
    return !intrinsic.hasSignature() || startsWithAny(name, "retyped")
        || (intrinsic.isOverloaded() && startsWithAny(name, "retyped-if-overloaded"))
        || startsWithAny(name, "once-with-" + type.parameters().size());
  }

  /**
   * Whether LLVM may drop the function for a declaration of its own, under another name or type.
   */
  static boolean mayBeReplaced(Signature signature, Scope scope) {
    String name = signature.name().text();
    Intrinsic intrinsic = scope.tables().intrinsic(name.substring(1)).orElse(null);
    if (intrinsic == null || name.startsWith(PREFIX + "dbg.")) {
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
