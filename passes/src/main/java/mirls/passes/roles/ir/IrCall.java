package mirls.passes.roles.ir;

import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** A call, an invoke or a callbr. */
public record IrCall(Placed<Instruction> placed, Instruction.Call call) {
  public Instruction instruction() {
    return placed.node();
  }

  public Opcode opcode() {
    return placed.node().opcode();
  }

  public Span span(Node part) {
    return placed.span(part);
  }

  public boolean callsIntrinsic() {
    return call.calleeName().startsWith("@llvm.");
  }

  public boolean isInlineAssembly() {
    return call.callee().value() instanceof Value.InlineAsm;
  }

  /** The type that the callee is called as. */
  public Type.Function type(IrScope scope) {
    return ResultTypes.calledAs(placed.node(), Types.of(scope));
  }
}
