package mirls.passes.roles.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.glossary.IntrinsicGuide;
import mirls.passes.roles.OperandRole;
import mirls.passes.scope.IrScope;

/** Says what the operands of a call, invoke or callbr are. */
public final class CallRoles {
  private CallRoles() {}

  public static List<OperandRole> of(IrScope scope, Placed<Instruction> placed) {
    Instruction.Call call = Objects.requireNonNull(placed.node().call());
    Optional<Site> gcCall =
        call.calleeName().startsWith("@llvm.experimental.gc.")
            ? IrFlow.of(scope).siteAt(placed.span().end())
            : Optional.empty();
    List<OperandRole> roles = new ArrayList<>();
    while (roles.size() < call.arguments().size()) {
      int index = roles.size();
      roles.add(
          gcCall
              .flatMap(site -> GcRoles.of(scope, site, index))
              .orElseGet(() -> argument(scope, placed, call, index)));
    }
    for (Instruction.Bundle bundle : call.bundles()) {
      String tag = bundle.tag().text();
      for (int position = 0; position < bundle.operands().size(); position++) {
        Span span = placed.span(bundle.operands().get(position));
        roles.add(
            OperandRole.described(roles.size(), span, tag + " value " + position, "")
                .labelled(tag.equals(GcStatepoint.LIVE_BUNDLE) ? Integer.toString(position) : ""));
      }
    }
    // LLVM counts the blocks of an invoke or callbr before the callee.
    int index = roles.size() + placed.node().blocks().size();
    roles.add(OperandRole.described(index, placed.span(call.callee()), "callee", ""));
    return roles;
  }

  private static OperandRole argument(
      IrScope scope, Placed<Instruction> placed, Instruction.Call call, int index) {
    List<String> facts = new ArrayList<>();
    scope
        .symbols()
        .function(call.calleeName())
        .ifPresent(
            callee -> {
              if (index >= callee.parameters().size()) {
                facts.add(callee.variadic() ? "variadic" : "beyond the callee's parameters");
              } else {
                Optional.ofNullable(callee.parameters().get(index).name())
                    .ifPresent(name -> facts.add("for " + name.text()));
              }
            });
    boolean isFixed = FixedOperands.role(scope, placed.node(), index).isPresent();
    if (isFixed) {
      facts.add("must stay constant (immarg)");
    }
    Operand argument = call.arguments().get(index);
    Optional<String> name =
        IntrinsicUse.of(scope, call)
            .flatMap(it -> IntrinsicGuide.of(it, call.arguments().size()))
            .flatMap(guide -> guide.parameter(index));
    name.flatMap(it -> IntrinsicGuide.meaning(it, argument)).ifPresent(it -> facts.add(0, it));
    return OperandRole.described(
            index,
            placed.span(argument),
            name.orElse("argument " + index),
            String.join("; ", facts))
        .labelled(name.filter(unused -> isFixed).orElse(""));
  }
}
