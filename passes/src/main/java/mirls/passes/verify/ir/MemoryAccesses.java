package mirls.passes.verify.ir;

import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks an atomic access with an ordering or a type that it cannot have. */
final class MemoryAccesses {
  private static final WordLists REFUSED = new WordLists(MemoryAccesses.class, "orderings.txt");

  private MemoryAccesses() {}

  static void check(IrScope scope, Findings findings) {
    for (Placed<Instruction> placed : scope.instructions()) {
      Instruction instruction = placed.node();
      String place = instruction.opcode().keyword();
      if (REFUSED.get(place).isEmpty()) {
        continue;
      }
      for (Attribute modifier : instruction.modifiers()) {
        if (!Vocabulary.of("ordering").contains(modifier.name())
            || modifier.name().equals("syncscope")) {
          continue;
        }
        if (REFUSED.get(place).contains(modifier.name())) {
          findings.error(
              placed.span(modifier),
              "ir.atomic",
              "a " + place.replace('-', ' ') + " cannot be '" + modifier.name() + "'");
        }
        place += "-failure";
      }
      if (instruction.has("atomic") && !instruction.has("align")) {
        findings.error(
            placed.span(instruction.opcodeWord()),
            "ir.atomic",
            "an atomic access needs an 'align'");
      } else if (instruction.opcode() == Opcode.ATOMICRMW
          || instruction.opcode() == Opcode.CMPXCHG) {
        checkUpdate(placed, Types.of(scope), findings);
      }
    }
  }

  private static void checkUpdate(Placed<Instruction> placed, Types types, Findings findings) {
    Operand value = placed.node().operands().get(1);
    Type type = types.normal(value.type());
    String operation =
        placed.node().modifiers().stream()
            .map(Attribute::name)
            .filter(Vocabulary.of("update")::contains)
            .findFirst()
            .orElse("");
    boolean exchanges = operation.equals("xchg") || placed.node().opcode() == Opcode.CMPXCHG;
    TypeClass needed = operation.startsWith("f") ? TypeClass.FLOATS : TypeClass.INTEGER;
    boolean fits =
        needed.holds(type, types)
            || (exchanges && type instanceof Type.Pointer)
            || (operation.equals("xchg") && Types.isFloat(type));
    long bits = types.sizes().bits(type);
    if (!fits && (exchanges || !operation.isEmpty())) {
      findings.error(placed.span(value), "ir.atomic", needed.complaint(type));
    } else if (type instanceof Type.Int && (bits < Byte.SIZE || Long.bitCount(bits) != 1)) {
      findings.error(
          placed.span(value),
          "ir.atomic",
          "expected a size of 1, 2, 4, 8 or more bytes in powers of two, found " + type);
    }
  }
}
