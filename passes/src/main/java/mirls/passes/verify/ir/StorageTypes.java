package mirls.passes.verify.ir;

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
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/**
 * Marks memory that would hold what cannot be in it, and a stack slot in the wrong address space.
 */
final class StorageTypes {
  /** The families of target types that LLVM gives a size. */
  private static final List<String> SIZED =
      List.of(
          "spirv.",
          "dx.",
          "aarch64.svcount",
          "riscv.vector.tuple",
          "amdgcn.named.barrier",
          "llvm.test.");

  private static final Type.Pointer AMDGPU_STACK = new Type.Pointer(5);

  private StorageTypes() {}

  static void check(IrScope scope, Findings findings) {
    if (scope.entity().node() instanceof Entity.Global global && !Aliases.isIndirect(global)) {
      checkSized(scope.entity().span(global.type()), global.type().type(), findings);
    }
    for (Placed<Instruction> placed : scope.instructions()) {
      Instruction instruction = placed.node();
      TypeUse written = instruction.type();
      if (instruction.opcode() == Opcode.STORE) {
        Operand value = instruction.operands().get(0);
        checkSized(placed.span(value), value.type(), findings);
      } else if (written != null && instruction.opcode() == Opcode.LOAD) {
        checkSized(placed.span(written), written.type(), findings);
      } else if (written != null && instruction.opcode() == Opcode.ALLOCA) {
        checkSized(placed.span(written), written.type(), findings);
        checkStack(scope, placed, findings);
      }
    }
  }

  static boolean isUnsizedTargetType(Type type) {
    return type instanceof Type.Extension it && SIZED.stream().noneMatch(it.name()::startsWith);
  }

  private static void checkSized(Span span, Type type, Findings findings) {
    if (isUnsizedTargetType(type)) {
      findings.error(span, Code.IR_TYPE, TypeClass.SIZED.complaint(type));
    }
  }

  private static void checkStack(IrScope scope, Placed<Instruction> placed, Findings findings) {
    String triple = scope.symbols().property("triple").orElse("");
    if ((triple.startsWith("amdgcn") || triple.startsWith("r600"))
        && !Types.of(scope).same(AMDGPU_STACK, ResultTypes.pointerIn(placed.node().modifiers()))) {
      findings.error(
          placed.span(placed.node().opcodeWord()),
          Code.IR_TYPE,
          "on AMDGPU, an alloca needs 'addrspace(5)'");
    }
  }
}
