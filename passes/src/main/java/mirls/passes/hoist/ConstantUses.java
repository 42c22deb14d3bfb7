package mirls.passes.hoist;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.flow.Use;
import mirls.passes.hoist.ConstantUse.Form;
import mirls.passes.hoist.cost.CostModel;
import mirls.passes.hoist.cost.Immediate;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.gep.Gep;
import mirls.passes.roles.gep.GepOffset;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.GepRule;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;
import org.jspecify.annotations.Nullable;

/** Finds the constants among a function's operands, and prices them. */
final class ConstantUses {
  private static final Set<Opcode> DIVISIONS =
      EnumSet.of(Opcode.SDIV, Opcode.UDIV, Opcode.SREM, Opcode.UREM);
  private static final int WIDEST = 1 << 12;

  private final IrScope scope;
  private final IrFlow flow;
  private final CostModel model;
  private final Types types;

  ConstantUses(IrScope scope, CostModel model, Types types) {
    this.scope = scope;
    this.types = types;
    this.flow = IrFlow.of(scope);
    this.model = model;
  }

  /** Those that may be hoisted and are worth it, in source order. */
  List<ConstantUse> candidates() {
    List<ConstantUse> found = new ArrayList<>();
    for (Site site : flow.sites()) {
      for (int index = 0; index < site.instruction().operands().size(); index++) {
        ConstantUse occurrence = at(new Use(site, index));
        if (occurrence != null && !isCheap(occurrence) && objection(occurrence).isEmpty()) {
          found.add(occurrence);
        }
      }
    }
    return found;
  }

  @Nullable ConstantUse at(Use use) {
    Value value = use.operand().value();
    if (use.site().opcode().family() == Opcode.Family.CAST) {
      return null;
    }
    Site cast = flow.definition(value);
    if (cast != null) {
      return cast.opcode().family() == Opcode.Family.CAST
          ? priced(use, Form.CAST_INSTRUCTION, Cast.of(cast.instruction()).source())
          : null;
    }
    if (!(value instanceof Value.Expression expression)) {
      return priced(use, Form.LITERAL, use.operand());
    }
    if (expression.opcode() == Opcode.INTTOPTR) {
      ConstantUse address = priced(use, Form.CAST_EXPRESSION, Cast.of(expression).source());
      return address == null || address.constant().value().signum() == 0 ? null : address;
    }
    return scope.settings().hoistsGeps() ? address(use, expression) : null;
  }

  static boolean isCheap(ConstantUse occurrence) {
    return occurrence.cost() <= 1 && occurrence.form() != Form.ADDRESS;
  }

  /** Why an occurrence stays whatever it costs. */
  Optional<String> objection(ConstantUse occurrence) {
    Site site = occurrence.use().site();
    if (!flow.graph().isReachable(site.block())) {
      return Optional.of("its block is unreachable");
    }
    if (DIVISIONS.contains(site.opcode())
        && Constants.integer(Binary.of(site).right().operand()).isPresent()
        && !(model.dividesWhenSmallest() && scope.hasAttribute("minsize"))) {
      return Optional.of(
          "a division by a constant becomes cheaper code if the backend sees the constant");
    }
    return occurrence.form() == Form.CAST_INSTRUCTION
        ? Optional.empty()
        : RequiredConstants.objection(scope, occurrence.use(), scope.settings().gepRule());
  }

  private @Nullable ConstantUse priced(Use use, Form form, Operand literal) {
    if (!(literal.type() instanceof Type.Int type) || type.bits() > WIDEST) {
      return null;
    }
    return Constants.integer(literal)
        .map(it -> new Immediate(it, type.bits()))
        .map(it -> new ConstantUse(use, form, it, cost(use, it)))
        .orElse(null);
  }

  private int cost(Use use, Immediate constant) {
    Instruction.Call call = use.site().instruction().call();
    if (call != null
        && use.site().opcode() == Opcode.CALL
        && call.calleeName().startsWith("@llvm.")) {
      return IntrinsicUse.of(scope, call)
          .map(it -> model.intrinsicCost(it.name(), use, constant))
          .orElse(0);
    }
    boolean pricesIndex =
        use.site().opcode() == Opcode.GETELEMENTPTR
            && Gep.isIndex(use.index())
            && scope.settings().gepRule() != GepRule.CURRENT;
    return pricesIndex ? model.baseCost(constant) : model.cost(use, constant);
  }

  /** An address has no threshold; its cost, that of adding its offset, only picks the base. */
  private @Nullable ConstantUse address(Use use, Value.Expression gep) {
    if (gep.opcode() != Opcode.GETELEMENTPTR
        || !gep.has("inbounds")
        || !(use.operand().type() instanceof Type.Pointer)
        || !(Gep.base(gep).value() instanceof Value.Global base)
        || !(scope.symbols().find(base.name()) instanceof Entity.Global global)
        || global.kind().compareTo(Entity.Global.Kind.CONSTANT) > 0) {
      return null;
    }
    // LLVM folds a GEP whose indices are all zero to the global itself.
    return GepOffset.constant(Gep.decode(gep, types), types)
        .filter(offset -> offset.signum() > 0 && offset.bitLength() <= Integer.SIZE)
        .map(offset -> new Immediate(offset, Integer.SIZE))
        .map(offset -> new ConstantUse(use, Form.ADDRESS, offset, model.additionCost(offset)))
        .orElse(null);
  }
}
