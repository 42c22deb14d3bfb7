package mirls.passes.verify.mir.generic;

import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineInstruction;
import mirls.passes.flow.MachineSite;
import mirls.passes.flow.RegisterKinds;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.LlvmTables;
import mirls.passes.types.DataLayout;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** A generic instruction, with what its operands' types are. */
record GenericSite(
    MachineInstruction instruction, RegisterKinds kinds, DataLayout layout, LlvmTables tables) {
  static GenericSite of(MirScope scope, MachineSite site) {
    return new GenericSite(
        site.instruction(),
        RegisterKinds.of(scope),
        Types.of(scope).sizes().layout(),
        scope.tables());
  }

  @Nullable LowLevelType type(int index) {
    return kinds.typeOf(instruction.operand(index));
  }

  long elementBits(LowLevelType type) {
    return type.pointer() ? layout.pointerBits((int) type.number()) : type.number();
  }

  long bytes(LowLevelType type) {
    return (bits(type) + 7) / 8;
  }

  /** For a scalable vector, the least. */
  long bits(LowLevelType type) {
    return elementBits(type) * Math.max(1, type.lanes());
  }
}
