package mirls.passes.verify.ir.intrinsics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.tables.Intrinsic;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.values.Origins;

/** Checks a masked load or store in the older form, which has its alignment as an argument. */
final class AlignedMasks {
  private static final Map<String, Integer> ALIGNMENTS =
      Map.of(
          "llvm.masked.load",
          1,
          "llvm.masked.gather",
          1,
          "llvm.masked.store",
          2,
          "llvm.masked.scatter",
          2);

  private AlignedMasks() {}

  static boolean isOne(Intrinsic intrinsic, Type.Function used) {
    return ALIGNMENTS.containsKey(intrinsic.name())
        && used.parameters().size() == intrinsic.parameters().size() + 1;
  }

  static void check(IrScope scope, IrCall site, Intrinsic intrinsic, Findings findings) {
    Type.Function used = site.type(scope);
    List<Operand> arguments = new ArrayList<>(site.call().arguments());
    if (arguments.size() != used.parameters().size()) {
      return;
    }
    Operand alignment =
        arguments.remove((int) Objects.requireNonNull(ALIGNMENTS.get(intrinsic.name())));
    Type.Function upgraded =
        new Type.Function(
            used.result(),
            arguments.stream().map(it -> Types.of(scope).normal(it.type())).toList(),
            false);
    // Where each lane has its own address, 0 stands for the alignment of an element.
    boolean takesZero = upgraded.parameters().stream().noneMatch(Type.Pointer.class::isInstance);
    if (!Origins.mayBeInteger(alignment)
        || Constants.integer(alignment)
            .filter(it -> it.signum() == 0 ? !takesZero : it.abs().bitCount() != 1)
            .isPresent()) {
      findings.error(
          site.span(alignment),
          Code.IR_INTRINSIC,
          "expected a constant power of two as the alignment");
    } else if (intrinsic.match(upgraded, scope.symbols()) instanceof Intrinsic.WrongType wrong) {
      findings.error(
          site.span(
              wrong.parameter() < 0
                  ? Objects.requireNonNull(site.instruction().type())
                  : arguments.get(wrong.parameter())),
          Code.IR_INTRINSIC,
          "expected " + wrong.expected() + " for " + intrinsic.name() + ", found " + wrong.found());
    }
  }
}
