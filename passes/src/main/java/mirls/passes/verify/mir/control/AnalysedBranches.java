package mirls.passes.verify.mir.control;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.syntax.WordLists;
import mirls.passes.flow.MachineBlock;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.Branch;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Target;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a target understands the end of a block. Only then does LLVM compare it with the
 * successors.
 */
final class AnalysedBranches {
  private static final WordLists PLAIN =
      new WordLists(AnalysedBranches.class, "plain-branches.txt");

  private AnalysedBranches() {}

  static boolean cover(MirScope scope, MachineBlock block, List<MachineSite> terminators) {
    Target target = scope.target();
    if (!analysesAny(target) || isExempt(scope, block)) {
      return false;
    }
    List<Branch.Taken> kinds = new ArrayList<>();
    for (MachineSite site : terminators) {
      Branch.Taken taken = takenOf(target, site).orElse(null);
      if (taken == null || readsUndefinedFlags(site) || site.bundled() || site.headsBundle()) {
        return false;
      }
      if (taken != Branch.Taken.NEVER || !kinds.isEmpty()) {
        kinds.add(taken);
      }
    }
    return kinds.size() < 2 || kinds.equals(List.of(Branch.Taken.MAYBE, Branch.Taken.ALWAYS));
  }

  private static boolean analysesAny(Target target) {
    return target.knowsBranches()
        ? !target.branches().names().isEmpty()
        : !PLAIN.get(target.name()).isEmpty();
  }

  private static Optional<Branch.Taken> takenOf(Target target, MachineSite site) {
    if (target.knowsBranches()) {
      return target
          .branches()
          .find(site.opcode())
          .filter(it -> it.operand() < 0 || isBlock(site.instruction().operand(it.operand())))
          .map(Branch::taken);
    }
    return target
        .opcode(site.opcode())
        .filter(it -> PLAIN.get(target.name()).contains(it.name()))
        .map(it -> it.is(OpcodeFlag.BARRIER) ? Branch.Taken.ALWAYS : Branch.Taken.MAYBE);
  }

  private static boolean isBlock(@Nullable MachineOperand operand) {
    return operand != null
        && operand.bare() instanceof MachineOperand.Slot slot
        && slot.kind() == MachineOperand.Slot.Kind.BLOCK;
  }

  private static boolean isExempt(MirScope scope, MachineBlock block) {
    return switch (scope.target().name()) {
      case "Hexagon" -> block.sites().stream().anyMatch(it -> it.opcode().equals("EH_LABEL"));
      // Its branches become a matter of nesting, and a listing does not say when.
      case "WebAssembly" ->
          scope.isListing() || scope.function().is("machineFunctionInfo", "isCFGStackified");
      default -> false;
    };
  }

  /** X86 gives up on these. */
  private static boolean readsUndefinedFlags(MachineSite branch) {
    return branch.instruction().operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register register
                    && register.has(RegisterFlag.UNDEF)
                    && register.name().equals("$eflags"));
  }
}
