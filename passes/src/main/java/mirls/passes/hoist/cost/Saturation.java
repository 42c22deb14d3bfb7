package mirls.passes.hoist.cost;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.Select;
import mirls.passes.types.Constants;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a clamp to the range of a smaller signed type, written with comparisons and selects.
 */
final class Saturation {
  private Saturation() {}

  /** The value that is clamped, if a select, or the comparison for one, applies the lower bound. */
  static Optional<Value> clampedBy(IrFlow flow, Site site, Immediate lower) {
    List<Use> uses = flow.uses(site.name());
    Site select = site.opcode() == Opcode.ICMP && uses.size() == 1 ? uses.get(0).site() : site;
    Value inner =
        lower.value().signum() < 0 && lower.negated().isPowerOfTwo()
            ? bounded(flow, select, lower, true).orElse(null)
            : null;
    if (inner == null) {
      return Optional.empty();
    }
    Immediate upper = lower.inverted();
    return bounded(flow, flow.definition(inner), upper, false)
        .or(
            () ->
                flow.uses(select.name()).stream()
                        .anyMatch(use -> bounded(flow, use.site(), upper, false).isPresent())
                    ? Optional.of(inner)
                    : Optional.empty());
  }

  /** The x of {@code max(x, bound)} or {@code min(x, bound)}. */
  private static Optional<Value> bounded(
      IrFlow flow, @Nullable Site select, Immediate bound, boolean maximum) {
    if (select == null || select.opcode() != Opcode.SELECT) {
      return Optional.empty();
    }
    Select choice = Select.of(select);
    Site test = flow.definition(choice.condition().operand().value());
    boolean boundIfTrue = holds(choice.ifTrue(), bound);
    if (test == null
        || test.opcode() != Opcode.ICMP
        || (!boundIfTrue && !holds(choice.ifFalse(), bound))) {
      return Optional.empty();
    }
    Instruction comparison = test.instruction();
    String direction = maximum == boundIfTrue ? "sl" : "sg";
    return holds(Binary.of(test).right(), bound)
            && (comparison.has(direction + "t") || comparison.has(direction + "e"))
        ? Optional.of((boundIfTrue ? choice.ifFalse() : choice.ifTrue()).operand().value())
        : Optional.empty();
  }

  private static boolean holds(Use use, Immediate bound) {
    return Constants.integer(use.operand()).equals(Optional.of(bound.value()));
  }
}
