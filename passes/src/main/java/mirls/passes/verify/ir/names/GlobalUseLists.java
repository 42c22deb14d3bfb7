package mirls.passes.verify.ir.names;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.FunctionDefinition;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.UseListOrder;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.flow.PartWalker;

/** Marks a {@code uselistorder} with more or fewer indices than its global has uses above it. */
public final class GlobalUseLists extends PartWalker {
  /** How often each global that has a directive is an operand. */
  private final Map<String, Integer> mentions = new HashMap<>();

  /**
   * Of those, how many are within a constant. LLVM folds and shares constants, so each may count or
   * not.
   */
  private final Map<String, Integer> inConstants = new HashMap<>();

  /** Those that LLVM may give uses which are not written. */
  private final Set<String> uncertain = new HashSet<>();

  private GlobalUseLists() {}

  public static void check(IrModule module, Findings findings) {
    GlobalUseLists uses = new GlobalUseLists();
    module
        .nameless()
        .forEach(placed -> subjectOf(placed.node()).ifPresent(name -> uses.mentions.put(name, 0)));
    if (uses.mentions.isEmpty() || !module.entities().problems().isEmpty()) {
      return;
    }
    for (Placed<Entity> placed : module.all(Entity.class)) {
      if (placed.node() instanceof UseListOrder directive) {
        subjectOf(directive)
            .ifPresent(name -> uses.compare(placed.with(directive), name, findings));
      } else {
        uses.walkEntity(placed);
      }
      if (placed.node() instanceof FunctionDefinition function) {
        function.body().all(0, Instruction.class).forEach(uses::walkStatement);
      }
    }
  }

  private static Optional<String> subjectOf(Entity entity) {
    return entity instanceof UseListOrder it
            && it.subjects().size() == 1
            && UseListOrders.hasNewOrder(it)
            && it.subjects().get(0).type() instanceof Type.Pointer
            && it.subjects().get(0).value() instanceof Value.Global global
            && !global.name().startsWith("@llvm.")
        ? Optional.of(global.name())
        : Optional.empty();
  }

  private void compare(Placed<UseListOrder> placed, String name, Findings findings) {
    int most = mentions.getOrDefault(name, 0);
    int least = most - inConstants.getOrDefault(name, 0);
    int indices = placed.node().indices().size();
    if (!uncertain.contains(name) && (indices < least || indices > most)) {
      UseListOrders.checkCount(
          placed, placed.node().subjects().get(0), name, indices < least ? least : most, findings);
    }
  }

  @Override
  protected void visit(Operand operand) {
    Value value = operand.value();
    if (value instanceof Value.Global global) {
      mentions.computeIfPresent(global.name(), (name, count) -> count + 1);
    } else if (value instanceof Value.Aggregate aggregate) {
      globalsAmong(aggregate.elements())
          .forEach(
              aggregate.shape() == Value.Aggregate.Shape.SPLAT
                  ? uncertain::add
                  : name -> inConstants.merge(name, 1, Integer::sum));
    } else if (value instanceof Value.Expression expression) {
      globalsAmong(expression.operands()).forEach(uncertain::add);
    } else if (value instanceof Value.Wrapped wrapped) {
      uncertain.add(wrapped.global().name());
    } else if (value instanceof Value.BlockAddress address) {
      uncertain.add(address.function().text());
    }
  }

  /** A mention in metadata is no use, though its operand is visited next. */
  @Override
  protected void visit(Metadata node) {
    if (node instanceof Metadata.OfValue it
        && it.operand().value() instanceof Value.Global global) {
      mentions.computeIfPresent(global.name(), (name, count) -> count - 1);
    }
  }

  private static Stream<String> globalsAmong(List<Operand> operands) {
    return operands.stream()
        .map(Operand::value)
        .filter(Value.Global.class::isInstance)
        .map(it -> ((Value.Global) it).name());
  }
}
