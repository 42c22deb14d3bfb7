package mirls.passes.verify.ir.globals;

import java.util.Objects;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;

/** Marks the first numbered global or function that is out of order. */
public final class GlobalNumbers {
  private GlobalNumbers() {}

  public static void check(IrModule module, Findings findings) {
    int highest = -1;
    for (Placed<Entity> placed : module.globals(Names::isNumbered)) {
      Word name = Objects.requireNonNull(placed.node().name());
      int number = placed.node() instanceof Entity.Broken ? -1 : Names.number(name.text());
      if (number >= 0 && number < highest) {
        findings.error(
            placed.span(name),
            Code.IR_NUMBERING,
            "expected a number above @" + highest + ", found " + name.text());
        return;
      }
      highest = Math.max(highest, number);
    }
  }
}
