package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;

/** Marks a {@code ptrtoaddr} to an integer of another width than the address has. */
public final class AddressWidths {
  private AddressWidths() {}

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    TypeUse result = placed.node().type();
    if (placed.node().opcode() != Opcode.PTRTOADDR || result == null) {
      return;
    }
    Types types = Types.of(scope);
    if (types.hasSettledLayout()
        && types.normal(Cast.of(placed.node()).source().type()).scalar()
            instanceof Type.Pointer pointer
        && types.normal(result.type()).scalar() instanceof Type.Int found) {
      Type expected = new Type.Int(types.sizes().layout().indexBits(pointer.addressSpace()));
      if (!expected.equals(found)) {
        findings.error(
            placed.span(result),
            Code.IR_CAST,
            "expected "
                + expected
                + ", the width of an address in the data layout, found "
                + found);
      }
    }
  }
}
