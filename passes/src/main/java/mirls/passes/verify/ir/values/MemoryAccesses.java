package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks an atomic access without an alignment, or with a type that it cannot have. */
public final class MemoryAccesses {
  private MemoryAccesses() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    if (instruction.has("atomic") && !instruction.has("align")) {
      findings.error(
          placed.span(instruction.opcodeWord()),
          Code.IR_ATOMIC,
          "an atomic access needs an 'align'");
    } else if (instruction.opcode() == Opcode.ATOMICRMW || instruction.opcode() == Opcode.CMPXCHG) {
      checkUpdate(placed, Types.of(scope), findings);
    } else if (instruction.has("atomic")) {
      checkAccess(placed, Types.of(scope), findings);
    }
  }

  private static void checkAccess(Placed<Instruction> placed, Types types, Findings findings) {
    TypeUse loaded = placed.node().type();

    Type type =
        types.normal(loaded == null ? IrOperand.VALUE.of(placed.node()).type() : loaded.type());
    Span span = placed.span(loaded == null ? IrOperand.VALUE.of(placed.node()) : loaded);
    if (!(type.scalar() instanceof Type.Bits)
        && !TypeClass.COMPARABLE.holds(type, types)
        && !TypeClass.FLOATS.holds(type, types)) {
      findings.error(
          span,
          Code.IR_ATOMIC,
          "expected an integer, a pointer or a floating-point type, found " + type);
    } else if (!(type.scalar() instanceof Type.Pointer) || types.hasSettledLayout()) {
      checkSize(span, placed.node().has("elementwise") ? type.scalar() : type, types, findings);
    }
  }

  private static void checkSize(Span span, Type type, Types types, Findings findings) {
    long bits = types.sizes().bits(type);
    if (bits > 0 && (bits < Byte.SIZE || Long.bitCount(bits) != 1)) {
      findings.error(
          span,
          Code.IR_ATOMIC,
          "expected a size of 1, 2, 4, 8 or more bytes in powers of two, found " + type);
    }
  }

  private static void checkUpdate(Placed<Instruction> placed, Types types, Findings findings) {
    Operand value = IrOperand.ATOMIC_VALUE.of(placed.node());
    Type type = types.normal(value.type());
    String operation =
        placed.node().modifiers().stream()
            .map(Attribute::name)
            .filter(Vocabulary.of("update")::contains)
            .findFirst()
            .orElse("");
    boolean exchanges = operation.equals("xchg") || placed.node().opcode() == Opcode.CMPXCHG;
    TypeClass needed = operation.startsWith("f") ? TypeClass.FLOATS : TypeClass.INTEGER;
    Type lane = placed.node().has("elementwise") ? type.scalar() : type;
    boolean fits =
        needed.holds(lane, types)
            || (exchanges && (lane instanceof Type.Pointer || lane instanceof Type.Bits))
            || (operation.equals("xchg") && Types.isFloat(lane));
    if (Types.isScalable(lane)) {
      findings.error(
          placed.span(value), Code.IR_ATOMIC, "expected a type of a fixed size, found " + type);
    } else if (!fits && (exchanges || !operation.isEmpty())) {
      findings.error(placed.span(value), Code.IR_ATOMIC, needed.complaint(type));
    } else if (!(lane instanceof Type.Pointer) || types.hasSettledLayout()) {
      checkSize(placed.span(value), lane, types, findings);
    }
  }
}
