package mirls.passes.roles.call;

import java.math.BigInteger;
import java.util.Optional;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.stackmap.StackMapRoles;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;

/** Says what the arguments of the gc intrinsics are. */
final class GcRoles {
  private GcRoles() {}

  /** The role of an argument, if the call is to one of them. */
  static Optional<OperandRole> of(IrScope scope, Site site, int index) {
    return GcStatepoint.at(site)
        .map(statepoint -> argument(scope, statepoint, index))
        .or(() -> GcProjection.at(site).map(projection -> argument(scope, projection, index)));
  }

  private static OperandRole argument(IrScope scope, GcStatepoint statepoint, int index) {
    Operand operand = statepoint.call().arguments().get(index);
    Span span = statepoint.site().span(operand);
    GcStatepoint.Field field = GcStatepoint.fieldAt(index).orElse(null);
    if (field != null) {
      String written = Wording.shorten(scope.text(statepoint.site().placed(), operand.value()));
      String flags =
          Constants.integer(operand)
              .filter(unused -> field == GcStatepoint.Field.FLAGS)
              .map(bits -> " (" + StackMapRoles.flagNames(bits.longValue()) + ")")
              .orElse("");
      return OperandRole.valued(index, span, field.title(), written + flags).labelled(label(field));
    }
    int position = index - GcStatepoint.firstWrappedArgument();
    long count =
        statepoint.valueOf(GcStatepoint.Field.ARGUMENT_COUNT).orElse(BigInteger.ZERO).longValue();
    if (position < count) {
      return OperandRole.described(index, span, "call argument " + position, "")
          .labelled(position == 0 ? "args" : "");
    }
    if (position > count + 1) {
      return OperandRole.described(index, span, "surplus argument", "");
    }
    String kind = position == count ? "transition" : "deopt";
    return OperandRole.described(
            index, span, "former " + kind + " count", "always 0: those values go in a bundle")
        .labelled(kind);
  }

  private static String label(GcStatepoint.Field field) {
    return switch (field) {
      case ID -> "id";
      case PATCH_BYTES -> "bytes";
      case CALLEE -> "target";
      case ARGUMENT_COUNT -> "argc";
      case FLAGS -> "flags";
    };
  }

  private static OperandRole argument(IrScope scope, GcProjection projection, int index) {
    Operand operand = projection.call().arguments().get(index);
    Span span = projection.site().span(operand);
    IrFlow flow = IrFlow.of(scope);
    if (index == 0) {
      String source =
          projection
              .statepoint(flow)
              .map(it -> "of the statepoint " + it.site().name())
              .orElse("of no statepoint");
      return OperandRole.described(index, span, "token", source);
    }
    String half = index == 1 ? "base" : "derived";
    Optional<String> live =
        projection
            .liveValue(flow, operand)
            .map(it -> Wording.shorten(scope.text(it, it.node().value())));
    String position = scope.text(projection.site().placed(), operand.value());
    return OperandRole.valued(
            index,
            span,
            half + " pointer",
            "gc-live value " + position + " (" + live.orElse("there is none") + ")")
        .labelled(half + live.map(name -> " " + name).orElse(""));
  }
}
