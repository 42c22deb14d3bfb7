package mirls.passes.verify.ir.values;

import static mirls.passes.verify.ir.values.Unmet.unless;

import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TargetTypes;
import mirls.passes.types.Types;

/**
 * Marks a type whose parts do not fit it, where that takes the module's names or a target to tell.
 */
public final class TypeParts {
  private TypeParts() {}

  public static void inType(IrScope scope, Placed<TypeUse> placed, Findings findings) {
    check(scope, placed.node().type(), placed.span(), findings);
  }

  public static void inOperand(IrScope scope, Placed<Operand> placed, Findings findings) {
    Operand operand = placed.node();
    if (operand.start() < operand.value().start()
        && !(operand.type() instanceof Type.Int || operand.type() instanceof Type.Pointer)) {
      check(scope, operand.type(), placed.span(), findings);
    }
  }

  private static void check(IrScope scope, Type type, Span span, Findings findings) {
    String fault = fault(scope, type, span);
    if (fault.isEmpty()) {
      Types.parts(type).forEach(part -> check(scope, part, span, findings));
    } else {
      findings.error(span, Code.IR_TYPE, fault);
    }
  }

  private static String fault(IrScope scope, Type type, Span span) {
    if (type instanceof Type.Named named) {
      return unless(
          !isAliasFurtherDown(scope, named, span),
          named + " is no struct, so its definition must come before its uses");
    } else if (type instanceof Type.Extension target) {
      return TargetTypes.parametersOf(target)
          .filter(
              it -> it.types() != target.types().size() || it.numbers() != target.numbers().size())
          .map(
              it ->
                  "expected "
                      + Wording.count(it.types(), "type")
                      + " and "
                      + Wording.count(it.numbers(), "number")
                      + " after "
                      + Wording.quote(target.name()))
          .orElse("");
    } else if (type instanceof Type.Vector vector
        && (vector.element() instanceof Type.Named || vector.element() instanceof Type.Extension)) {
      Types types = Types.of(scope);
      Type lane = types.body(vector.element());
      boolean fits =
          lane instanceof Type.Int
              || lane instanceof Type.Bits
              || lane instanceof Type.Pointer
              || Types.isFloat(lane)
              || TargetTypes.has(lane, TargetTypes.Trait.LANE);
      return unless(
          fits || !types.isKnown(lane),
          "a vector holds integers, floats or pointers, found "
              + Wording.quote(vector.element().toString()));
    }
    return "";
  }

  private static boolean isAliasFurtherDown(IrScope scope, Type.Named type, Span use) {
    return scope.symbols().find(type.name()) instanceof Entity.TypeDefinition definition
        && definition.body() != null
        && !(definition.body().type() instanceof Type.Struct)
        && scope.placeOf(type.name()).filter(it -> it.span().start() > use.start()).isPresent()
        && scope.blamed().add(type.name());
  }
}
