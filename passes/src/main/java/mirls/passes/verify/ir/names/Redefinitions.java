package mirls.passes.verify.ir.names;

import java.util.Objects;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Names;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;

/** Marks the second definition of a top-level name. No single unit can tell that it is one. */
public final class Redefinitions {
  private Redefinitions() {}

  public static void check(IrModule module, Findings findings) {
    for (Placed<Entity> placed : module.repeated()) {
      Word name = Objects.requireNonNull(placed.node().name());
      if (mustBeUnique(placed.node(), name.text())) {
        findings.error(
            placed.span(name), Code.IR_REDEFINED, name.text() + " is defined above already");
      }
    }
  }

  /** Named metadata adds up, and the last of a group or a module property wins. */
  private static boolean mustBeUnique(Entity entity, String name) {
    if (entity instanceof Entity.MetadataDefinition) {
      return name.startsWith("!") && Names.isNumbered(name);
    }
    return !(entity instanceof Entity.Property
            || entity instanceof Entity.AttributeGroup
            || entity instanceof Entity.Broken)
        && !name.equals("@\"\"");
  }
}
