package mirls.passes.verify.ir.values;

import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Marks an {@code alloca} outside the address space of its target's stack. */
public final class StackAddressSpaces {
  private static final Type.Pointer AMDGPU_STACK = new Type.Pointer(5);

  private StackAddressSpaces() {}

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    String triple =
        placed.node().opcode() == Opcode.ALLOCA
            ? scope.symbols().property("triple").orElse("")
            : "";
    if ((triple.startsWith("amdgcn") || triple.startsWith("amdgpu") || triple.startsWith("r600"))
        && !Types.of(scope).same(AMDGPU_STACK, ResultTypes.pointerIn(placed.node().modifiers()))) {
      findings.error(
          placed.span(placed.node().opcodeWord()),
          Code.IR_TYPE,
          "on AMDGPU, an alloca needs 'addrspace(5)'");
    }
  }
}
