package mirls.passes.gep;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.gep.Gep;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Sizes;
import mirls.passes.types.Types;

/**
 * Marks the operand of a GEP that is wrong, where LLVM points at the base pointer.
 *
 * <pre>
 * before: getelementptr %pair, ptr %p, i32 0, i32 %const
 * after:  getelementptr %pair, ptr %p, i32 0, i32 1
 * </pre>
 */
final class GepOperands {
  private GepOperands() {}

  static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    if (placed.node().opcode() != Opcode.GETELEMENTPTR) {
      return;
    }
    Types types = Types.of(scope);
    TypeUse source = Objects.requireNonNull(placed.node().type());
    Gep.Fault fault = Gep.decode(placed.node(), types).fault();
    if (fault == null) {
      if (placed.node() instanceof Instruction
          && types.body(source.type()) instanceof Type.Struct
          && types.sizes().of(source.type()).filter(Sizes.Size::scalable).isPresent()) {
        findings.add(
            Diagnostic.error(
                placed.span(source),
                Code.GEP_UNSIZED,
                "a GEP cannot step over a struct of scalable vectors"));
      }
      return;
    }
    if (fault.operand() < 0) {
      findings.add(Diagnostic.error(placed.span(source), code(fault), fault.message()));
      return;
    }
    Placed<Operand> operand = placed.with(placed.node().operands().get(fault.operand()));
    findings.add(
        Diagnostic.error(operand.span(), code(fault), fault.message()),
        fault.problem() == Gep.Problem.STRUCT_INDEX ? fixes(scope, operand) : List.of());
  }

  private static Code code(Gep.Fault fault) {
    return switch (fault.problem()) {
      case BASE -> Code.GEP_BASE;
      case UNSIZED -> Code.GEP_UNSIZED;
      case INDEX_TYPE -> Code.GEP_INDEX_TYPE;
      case LANES -> Code.GEP_LANES;
      case STRUCT_INDEX -> Code.GEP_STRUCT_INDEX;
      case SCALAR -> Code.GEP_TOO_MANY_INDICES;
    };
  }

  private static List<Fix> fixes(IrScope scope, Placed<Operand> index) {
    return Constants.integer(index.node())
        .filter(number -> !index.node().type().equals(Type.Int.I32))
        .map(number -> asI32(index.span(), number))
        .orElseGet(() -> RestoreLiteral.of(scope, index));
  }

  /** LLVM would cut a larger number down to some other field's. */
  private static List<Fix> asI32(Span index, BigInteger number) {
    return number.signum() >= 0 && number.bitLength() < Integer.SIZE
        ? List.of(Fix.replace("Make the index an i32", index, "i32 " + number).preferred())
        : List.of();
  }
}
