package mirls.passes.flow;

import mirls.passes.scope.MirScope;

/**
 * Whether a machine function has left SSA form. Unless it says so, LLVM goes by its definitions.
 */
public final class SsaForm {
  private static final String KEY = "isSSA";

  private SsaForm() {}

  /** A listing has the flags that are set, if it has a header at all. */
  public static boolean isDenied(MirScope scope) {
    return !scope.is(KEY) && (scope.isListing() ? scope.is("noPhis") : !isUnstated(scope));
  }

  public static boolean isUnstated(MirScope scope) {
    return !scope.isListing()
        && !scope.is(KEY)
        && scope.function().property(KEY).filter(it -> !it.text().equals("<none>")).isEmpty();
  }

  /**
   * An excerpt may lack the definitions that tell, so there the answer is yes, for the whole
   * function to decide.
   */
  public static boolean isLeft(MirScope scope) {
    return isUnstated(scope)
        ? scope.isExcerpt()
            || MirFlow.of(scope).virtualRegisters().values().stream().anyMatch(SsaForm::breaksIt)
        : isDenied(scope);
  }

  private static boolean breaksIt(VirtualRegister register) {
    int definitions = 0;
    for (Mention mention : register.mentions()) {
      if (mention.register().isDef()
          && (++definitions > 1 || mention.register().subRegister() != null)) {
        return true;
      }
    }
    return false;
  }
}
