package mirls.passes.hoist.cost;

import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.ir.Type;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Use;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Subtarget;
import mirls.passes.types.Layouts;

/** What a target pays for constants. One that costs more than 1 is worth hoisting. */
public interface CostModel {
  /** Absent for a target for which LLVM has none. */
  static Optional<CostModel> of(Subtarget subtarget, IrScope scope) {
    return makerFor(subtarget).map(maker -> maker.apply(scope));
  }

  static boolean existsFor(Subtarget subtarget) {
    return makerFor(subtarget).isPresent();
  }

  private static Optional<Function<IrScope, CostModel>> makerFor(Subtarget subtarget) {
    return Optional.ofNullable(
        switch (subtarget.target().name()) {
          case "ARM" -> scope -> new ArmCosts(subtarget, IrFlow.of(scope));
          case "AArch64" -> scope -> new AArch64Costs();
          case "X86" -> scope -> new X86Costs(subtarget);
          case "RISCV" ->
              scope ->
                  new RiscvCosts(
                      subtarget,
                      IrFlow.of(scope),
                      Layouts.of(scope).on(subtarget).sizes().layout());
          case "PowerPC" -> scope -> new PowerPcCosts(subtarget);
          case "SystemZ" -> scope -> new SystemZCosts(subtarget);
          case "Lanai" -> scope -> new LanaiCosts();
          default -> null;
        });
  }

  String name();

  /** To put the constant in a register. */
  int baseCost(Immediate constant);

  /** As an operand of an instruction that is no call of an intrinsic. */
  int cost(Use use, Immediate constant);

  /** As the second operand of an addition. */
  default int additionCost(Immediate constant) {
    return baseCost(constant) <= 1 ? 0 : baseCost(constant);
  }

  default int intrinsicCost(String intrinsic, Use argument, Immediate constant) {
    return 0;
  }

  /** What it adds to the code's size to reach a value at this distance from its base. */
  default int offsetSizeCost(Immediate offset) {
    return 0;
  }

  boolean canAdd(long offset);

  /** Whether a load or store of a type, of this many bits, takes the offset in its address. */
  boolean canAddress(long offset, Type accessed, long bits);

  /** Whether it divides by a constant rather than turn that into multiplications. */
  default boolean dividesWhenSmallest() {
    return false;
  }
}
