package mirls.passes.verify.ir.globals;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** Marks a variable whose linkage, type or value contradict each other. */
public final class GlobalRules {

  private final IrScope scope;
  private final Findings findings;

  private GlobalRules(IrScope scope, Findings findings) {
    this.scope = scope;
    this.findings = findings;
  }

  public static void check(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    if (!Aliases.isIndirect(placed.node())) {
      new GlobalRules(scope, findings).check(placed.node());
    }
  }

  private void check(Entity.Global global) {
    Type type = Types.of(scope).normal(global.type().type());
    Operand value = global.value();
    if (has(global, "appending") && !(type instanceof Type.Array)) {
      report(global.type(), Code.IR_LINKAGE, "only an array can be 'appending'");
    } else if (has(global, "common")
        && (global.kind() == Entity.Global.Kind.CONSTANT
            || Attribute.find(global.suffixes(), "comdat").isPresent())) {
      report(
          global.name(),
          Code.IR_LINKAGE,
          "a 'common' global can be neither constant nor in a comdat");
    } else if (has(global, "common") && value != null && isSurelyNotZero(value)) {
      report(value, Code.IR_LINKAGE, "a 'common' global starts as zero");
    } else if (value == null || has(global, "available_externally")) {
      Attribute.find(global.suffixes(), "comdat")
          .ifPresent(it -> report(it, Code.IR_LINKAGE, "a declaration cannot be in a comdat"));
    }
  }

  private static boolean isSurelyNotZero(Operand operand) {
    Value value = operand.value();
    return value instanceof Value.Global
        || Constants.isUndefined(value)
        || Constants.integer(operand).filter(number -> number.signum() != 0).isPresent()
        || (value instanceof Value.Real real
            && real.text()
                .matches("-.*|0*[1-9]\\d*\\.\\d*(e\\+\\d+)?|0x[KLMHR]?0*[1-9A-F][0-9A-F]*"))
        || (value instanceof Value.Bytes bytes && !bytes.isZero())
        || (value instanceof Value.Aggregate parts
            && parts.elements().stream().anyMatch(GlobalRules::isSurelyNotZero));
  }

  private static boolean has(Entity.Global global, String linkage) {
    return Attribute.find(global.prefixes(), linkage).isPresent();
  }

  private void report(Node part, Code code, String message) {
    findings.error(scope.entity().span(part), code, message);
  }
}
