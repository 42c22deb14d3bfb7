package mirls.passes.verify.ir.values;

import java.util.Optional;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrOperand;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Sizes;
import mirls.passes.types.TargetTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.globals.Aliases;

/** Marks memory that would hold what cannot be in it. */
public final class StorageTypes {
  private StorageTypes() {}

  public static void ofGlobal(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    String fault = inGlobal(placed.node(), Types.of(scope));
    if (!fault.isEmpty()) {
      findings.error(placed.span(placed.node().type()), Code.IR_TYPE, fault);
    }
  }

  /** The empty string if the global can have its type. */
  static String inGlobal(Entity.Global global, Types types) {
    if (Aliases.isIndirect(global)) {
      return "";
    }
    Type type = types.normal(global.type().type());
    Optional<Sizes.Size> size = types.sizes().of(type);
    if (type instanceof Type.Function
        || type == Type.Simple.LABEL
        || type == Type.Simple.TOKEN
        || type == Type.Simple.X86_AMX) {
      return "a global cannot have the type " + type;
    } else if (size.map(Sizes.Size::scalable)
        .orElseGet(() -> types.partThat(type, Types::isScalable).isPresent())) {
      return "a global cannot hold a scalable vector";
    } else if (global.value() != null && types.sizes().isUnsized(type)) {
      return TypeClass.SIZED.complaint(type);
    }
    return types
        .partWithout(type, TargetTypes.Trait.GLOBAL)
        .map(part -> "a global cannot hold " + part)
        .orElse("");
  }

  public static void check(IrScope scope, Placed<Instruction> placed, Findings findings) {
    Instruction instruction = placed.node();
    TypeUse written = instruction.type();
    if (instruction.opcode() == Opcode.STORE) {
      Operand value = IrOperand.VALUE.of(instruction);
      if (!TypeClass.SIZED.holds(value.type(), Types.of(scope))) {
        findings.error(placed.span(value), Code.IR_TYPE, TypeClass.SIZED.complaint(value.type()));
      }
    } else if (instruction.opcode() == Opcode.ALLOCA && written != null) {
      (written.type() == Type.Simple.X86_AMX
              ? Optional.of(written.type())
              : Types.of(scope).partWithout(written.type(), TargetTypes.Trait.LOCAL))
          .ifPresent(
              part ->
                  findings.error(
                      placed.span(written), Code.IR_TYPE, "the stack cannot hold " + part));
    } else if (instruction.opcode() == Opcode.GETELEMENTPTR
        && written != null
        && instruction.operands().size() == 1
        && !TypeClass.SIZED.holds(written.type(), Types.of(scope))) {
      findings.error(placed.span(written), Code.IR_TYPE, TypeClass.SIZED.complaint(written.type()));
    }
  }
}
