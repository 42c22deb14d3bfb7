package mirls.passes.verify.ir.debug;

import mirls.grammar.ir.Entity;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks a list of compile units that holds something else. */
public final class CompileUnits {
  private CompileUnits() {}

  public static void check(
      IrScope scope, Placed<Entity.MetadataDefinition> placed, Findings findings) {
    if (placed.node().name().text().equals("!llvm.dbg.cu")) {
      DebugReferences.checkList(
          scope.symbols(),
          placed.with(placed.node().node()),
          DebugReferences.TABLE.get("units"),
          findings);
    }
  }
}
