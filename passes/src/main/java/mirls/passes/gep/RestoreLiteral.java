package mirls.passes.gep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.TypeUse;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Edit;
import mirls.grammar.text.LineEdits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Fix;
import mirls.passes.flow.Contents;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.Binary;
import mirls.passes.roles.ir.Cast;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/**
 * Undoes constant hoisting for one operand, and removes what only it needed.
 *
 * <pre>
 * before: %const = bitcast i32 256 to i32;  %const_mat = add i32 %const, 1;  ... i32 %const_mat
 * after:  ... i32 257
 * </pre>
 */
final class RestoreLiteral {
  private static final int LONGEST_CHAIN = 16;

  private final IrScope scope;
  private final IrFlow flow;
  private final List<Site> chain = new ArrayList<>();

  private RestoreLiteral(IrScope scope) {
    this.scope = scope;
    this.flow = IrFlow.of(scope);
  }

  /** The fix, if the operand is a variable that only disguises a constant. */
  static List<Fix> of(IrScope scope, Placed<Operand> operand) {
    if (!(operand.node().value() instanceof Value.Local variable)) {
      return List.of();
    }
    RestoreLiteral restore = new RestoreLiteral(scope);
    return restore.evaluate(operand.node()).stream()
        .map(
            literal -> {
              String title =
                  "Put the constant " + Wording.shorten(literal) + " back for " + variable.name();
              Edit use = new Edit(operand.span(variable), literal, title);
              return new Fix(title, () -> restore.withDeadRemoved(use)).preferred();
            })
        .toList();
  }

  private Optional<String> evaluate(Operand operand) {
    Site site = flow.definition(operand.value());
    if (site != null && isDisguise(site) && !(operand.type() instanceof Type.Int)) {
      chain.add(site);
      Value hidden = Cast.of(site.instruction()).source().value();
      return Optional.of(hidden)
          .filter(Constants::isConstant)
          .map(it -> scope.text(site.placed(), it));
    }
    boolean isFlag = operand.type().equals(Type.Int.I1);
    return number(operand).map(it -> isFlag ? Boolean.toString(it.signum() != 0) : it.toString());
  }

  private Optional<BigInteger> number(Operand operand) {
    Site site = flow.definition(operand.value());
    if (site == null
        || chain.size() >= LONGEST_CHAIN
        || !(operand.type() instanceof Type.Int type)) {
      return Constants.integer(operand);
    }
    chain.add(site);
    if (site.opcode() == Opcode.ADD) {
      return number(Binary.of(site).left().operand())
          .flatMap(left -> number(Binary.of(site).right().operand()).map(left::add))
          .map(sum -> Constants.wrap(sum, type.bits()));
    }
    return isDisguise(site) ? number(Cast.of(site.instruction()).source()) : Optional.empty();
  }

  private static boolean isDisguise(Site site) {
    TypeUse target = site.instruction().type();
    return site.opcode() == Opcode.BITCAST
        && target != null
        && target.type().equals(Cast.of(site.instruction()).source().type());
  }

  private List<Edit> withDeadRemoved(Edit use) {
    List<Edit> edits = new ArrayList<>(List.of(use));
    for (Site site : new LinkedHashSet<>(chain)) {
      if (isMentionedOnlyWithin(site.name(), edits) && flow.numberedAfter(site.name()).isEmpty()) {
        edits.add(
            LineEdits.remove(
                scope.source(), site.placed().span(), site.name() + " is no longer used"));
      }
    }
    return edits;
  }

  private boolean isMentionedOnlyWithin(String name, List<Edit> edits) {
    return flow.isWhole()
        && Contents.of(scope).operands().stream()
            .filter(it -> it.node().value() instanceof Value.Local used && used.name().equals(name))
            .map(it -> it.span(it.node().value()))
            .allMatch(
                span -> edits.stream().anyMatch(it -> it.span().union(span).equals(it.span())));
  }
}
