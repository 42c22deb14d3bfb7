package mirls.passes.verify.ir.values;

import java.util.List;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.verify.ir.globals.Aliases;

/** Marks memory that would hold what cannot be in it. */
public final class StorageTypes {
  /** The families of target types that LLVM gives a size. */
  private static final List<String> SIZED =
      List.of(
          "spirv.",
          "dx.",
          "aarch64.svcount",
          "riscv.vector.tuple",
          "amdgcn.named.barrier",
          "wasm.",
          "llvm.test.");

  private StorageTypes() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    if (!Aliases.isIndirect(placed.node())) {
      checkSized(placed.span(placed.node().type()), placed.node().type().type(), findings);
    }
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    TypeUse written = instruction.type();
    if (instruction.opcode() == Opcode.STORE) {
      Operand value = IrOperand.VALUE.of(instruction);
      checkSized(placed.span(value), value.type(), findings);
    } else if (written != null
        && (instruction.opcode() == Opcode.LOAD || instruction.opcode() == Opcode.ALLOCA)) {
      checkSized(placed.span(written), written.type(), findings);
    }
  }

  public static boolean isUnsizedTargetType(Type type) {
    return type instanceof Type.Extension it && SIZED.stream().noneMatch(it.name()::startsWith);
  }

  private static void checkSized(Span span, Type type, Findings findings) {
    if (isUnsizedTargetType(type)) {
      findings.error(span, Code.IR_TYPE, TypeClass.SIZED.complaint(type));
    }
  }
}
