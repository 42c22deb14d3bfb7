package mirls.passes.verify.ir.debug;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Marks a debug record whose variable, value, expression and location do not fit together. */
final class DebugVariables {
  private DebugVariables() {}

  static void check(IrScope scope, DebugUse use, Findings findings) {
    String ofSubject = Subprograms.of(scope).around(use.subject());
    String ofLocation = Subprograms.of(scope).around(use.location());
    if (!ofSubject.isEmpty() && !ofLocation.isEmpty() && !ofSubject.equals(ofLocation)) {
      findings.warning(
          use.owner().span(use.subject()),
          Code.IR_METADATA,
          "this "
              + (use.isLabel() ? "label" : "variable")
              + " is in the subprogram "
              + ofSubject
              + ", but its location is in "
              + ofLocation);
      return;
    }

    if (use.isLabel()) {
      return;
    }
    Operand value = use.value() instanceof Metadata.OfValue it ? it.operand() : null;
    if (value != null
        && use.kind().equals("#dbg_declare")
        && !TypeClass.POINTER.holds(value.type(), Types.of(scope))
        && !TypeClass.INTEGER.holds(value.type(), Types.of(scope))) {
      findings.warning(
          use.owner().span(value),
          Code.IR_METADATA,
          "expected a pointer or an integer as the variable's address, found " + value.type());
    }
    String fault = Fragments.fault(scope.symbols(), use.subject(), use.expression());
    if (fault.isEmpty()
        && scope.symbols().resolve(use.expression()) instanceof Metadata.Specialized expression
        && DebugExpressions.isEntryValue(expression)
        && !mayHaveEntryValue(scope, value)) {
      fault = "in IR, only a 'swiftasync' parameter has an entry value";
    }
    if (!fault.isEmpty()) {
      findings.warning(use.owner().span(use.expression()), Code.IR_METADATA, fault);
    }
  }

  private static boolean mayHaveEntryValue(IrScope scope, @Nullable Operand value) {
    Signature function = scope.signature();
    return value == null
        || function == null
        || Constants.isUndefined(value.value())
        || (value.value() instanceof Value.Local local
            && function.parameters().stream()
                .anyMatch(
                    it ->
                        Attribute.find(it.attributes(), "swiftasync").isPresent()
                            && (it.name() == null || it.name().text().equals(local.name()))));
  }
}
