package mirls.passes.verify.ir.attributes;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks a group that is empty, or that holds another. */
public final class AttributeGroups {
  private AttributeGroups() {}

  public static void check(IrScope scope, Placed<Entity.AttributeGroup> placed, Findings findings) {
    if (placed.node().attributes().isEmpty()) {
      findings.error(
          placed.span(placed.node().name()),
          Code.IR_ATTRIBUTE,
          "expected at least one attribute in this group");
    }
    for (Attribute attribute : placed.node().attributes()) {
      if (attribute.isGroup()) {
        findings.error(
            placed.span(attribute), Code.IR_ATTRIBUTE, "a group cannot hold another group");
      }
    }
  }
}
