package mirls.passes.verify.ir.intrinsics;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.verify.ir.globals.Conventions;

/**
 * Marks a declaration of {@code llvm.experimental.deoptimize} with another convention than the
 * first.
 */
public final class DeoptimizeConventions {
  private DeoptimizeConventions() {}

  public static void check(IrModule module, Findings findings) {
    String first = "";
    for (Placed<Entity> placed :
        module.globals(name -> name.startsWith("@llvm.experimental.deoptimize"))) {
      if (placed.node() instanceof Entity.Declaration it) {
        String own = Conventions.among(it.signature().prefixes());
        first = first.isEmpty() ? own : first;
        if (!own.equals(first)) {
          findings.error(
              placed.span(it.name()),
              Code.IR_LINKAGE,
              "expected '"
                  + first
                  + "', as in the first declaration of this intrinsic, found '"
                  + own
                  + "'");
        }
      }
    }
  }
}
