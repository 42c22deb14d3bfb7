package mirls.passes.verify.ir.intrinsics;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.call.IntrinsicUse;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Intrinsic;
import mirls.passes.types.Constants;
import mirls.passes.verify.ir.values.Origins;

/**
 * Marks an {@code immarg} that only the call has, and an argument that a declared one rules out.
 */
public final class DeclaredImmediates {
  private static final String MARK = "immarg";

  private DeclaredImmediates() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    String name = site.call().calleeName();
    if (!site.callsIntrinsic()) {
      return;
    }
    Intrinsic known = IntrinsicUse.of(scope, site.call()).orElse(null);
    List<Signature.Parameter> parameters =
        known != null || IntrinsicUpgrades.mayBeRenamed(name)
            ? List.of()
            : scope.symbols().function(name).map(Signature::parameters).orElse(List.of());
    List<Operand> arguments = site.call().arguments();
    for (int index = 0; index < arguments.size(); index++) {
      Operand argument = arguments.get(index);
      List<Attribute> declared =
          index < parameters.size() ? parameters.get(index).attributes() : List.of();
      if (Attribute.find(declared, MARK).isPresent()) {
        unmet(argument, declared)
            .ifPresent(
                expected ->
                    findings.error(
                        site.span(argument),
                        Code.IR_INTRINSIC,
                        "expected " + expected + ", as this parameter is 'immarg'"));
      } else if (known == null
          ? index < parameters.size()
          : index < known.parameters().size() && !known.isImmediate(index)) {
        Attribute.find(argument.attributes(), MARK)
            .filter(
                it ->
                    known == null
                        || known.match(site.type(scope), scope.symbols()) instanceof Intrinsic.Fits)
            .ifPresent(
                it ->
                    findings.error(
                        site.span(it),
                        Code.IR_INTRINSIC,
                        "this parameter of " + name + " is not 'immarg'"));
      }
    }
  }

  private static Optional<String> unmet(Operand argument, List<Attribute> declared) {
    if (!Origins.mayBeInteger(argument)
        && !(argument.value() instanceof Value.Real)
        && !Constants.is(argument.value(), Value.Special.Kind.ZEROINITIALIZER)) {
      return Optional.of("a literal constant");
    }
    List<String> bounds =
        Attribute.find(declared, "range").map(Attribute::arguments).orElse(List.of());
    if (!(argument.type() instanceof Type.Int type)
        || bounds.size() != 2
        || !bounds.stream().allMatch(it -> it.matches("-?\\d+"))) {
      return Optional.empty();
    }
    BigInteger modulus = BigInteger.ONE.shiftLeft(type.bits());
    BigInteger low = new BigInteger(bounds.get(0));
    BigInteger high = new BigInteger(bounds.get(1));
    return Constants.integer(argument)
        .filter(
            value ->
                value.subtract(low).mod(modulus).compareTo(high.subtract(low).mod(modulus)) >= 0)
        .map(
            value ->
                "a value from "
                    + low
                    + " to "
                    + high.subtract(BigInteger.ONE)
                    + " instead of "
                    + value);
  }
}
