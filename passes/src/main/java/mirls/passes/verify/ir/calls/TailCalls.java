package mirls.passes.verify.ir.calls;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.roles.ir.Cast;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.globals.Conventions;

/** Marks a {@code musttail} call that cannot take the place of its function. */
public final class TailCalls {
  private final IrScope scope;
  private final Signature caller;
  private final Site site;
  private final Instruction.Call call;

  private TailCalls(IrScope scope, Signature caller, Site site, Instruction.Call call) {
    this.scope = scope;
    this.caller = caller;
    this.site = site;
    this.call = call;
  }

  public static void check(IrScope scope, IrCall site, Findings findings) {
    Signature caller = scope.signature();
    Attribute marker = Attribute.find(site.instruction().modifiers(), "musttail").orElse(null);
    if (caller != null && marker != null) {
      TailCalls rules =
          new TailCalls(scope, caller, IrFlow.of(scope).siteOf(site.placed()), site.call());
      rules
          .inType()
          .or(rules::inSequel)
          .ifPresent(fault -> findings.error(site.span(marker), Code.IR_CALL, fault));
    }
  }

  private Optional<String> inType() {
    Types types = Types.of(scope);
    Type.Function callee = ResultTypes.calledAs(site.instruction(), types);
    String own = Conventions.among(caller.prefixes());
    String used = Conventions.among(site.instruction().modifiers());
    if (caller.variadic() != call.forwardsVariadic()) {
      return Optional.of(
          "a musttail call ends its arguments with '...' if, and only if, its function is variadic");
    } else if (call.callee().value() instanceof Value.InlineAsm) {
      return Optional.of("inline assembly cannot be a musttail call");

    } else if (!own.equals(used)) {
      return Optional.of(
          "expected the convention of this function, '" + own + "', found '" + used + "'");
    }
    boolean anyParameters =
        Conventions.is("tail-calling", own) || call.calleeName().startsWith("@llvm.");
    if (!types.same(caller.result().type(), callee.result())
        || caller.variadic() != callee.variadic()
        || (!anyParameters && !types.same(caller.type(), callee))) {
      return Optional.of(
          "expected a musttail call of this function's type, "
              + caller.type()
              + ", found "
              + callee);
    }
    return Conventions.is("tail-calling", own) ? inTailConvention(own) : inPassing();
  }

  private Optional<String> inTailConvention(String convention) {
    if (caller.variadic()) {
      return Optional.of("a musttail call under '" + convention + "' cannot be variadic");
    }
    return Stream.concat(
            caller.parameters().stream().flatMap(it -> it.attributes().stream()),
            call.arguments().stream().flatMap(it -> it.attributes().stream()))
        .map(Attribute::name)
        .filter(name -> Conventions.is("not-in-tail-calls", name))
        .findFirst()
        .map(
            name ->
                "under '"
                    + convention
                    + "', neither a musttail call nor its function may use '"
                    + name
                    + "'");
  }

  private Optional<String> inPassing() {
    for (int index = 0;
        index < Math.min(caller.parameters().size(), call.arguments().size());
        index++) {
      Set<String> own = passing(caller.parameters().get(index).attributes());
      Set<String> used = passing(call.arguments().get(index).attributes());
      if (!own.equals(used)) {
        return Optional.of(
            "expected argument "
                + index
                + " to be passed like this function's parameter, "
                + (own.isEmpty()
                    ? "without '" + String.join(" ", used)
                    : "with '" + String.join(" ", own))
                + "'");
      }
    }
    return Optional.empty();
  }

  private Set<String> passing(List<Attribute> attributes) {
    // An alignment matters only where memory is copied or referred to.
    boolean inMemory =
        Stream.of("byval", "byref").anyMatch(it -> Attribute.find(attributes, it).isPresent());
    return attributes.stream()
        .filter(
            it -> Conventions.is("passing", it.name()) || (inMemory && it.name().equals("align")))
        .map(
            it ->
                it.type() != null
                    ? it.name() + "(" + Types.of(scope).normal(it.type()) + ")"
                    : (it.name() + " " + it.argument()).strip())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Optional<String> inSequel() {
    IrFlow flow = IrFlow.of(scope);
    if (!flow.hasSoundGraph()) {
      return Optional.empty();
    }
    // In a sound graph a terminator follows, so the list does not end before it.
    Site next = flow.sites().get(site.position() + 1);
    Site result = site;
    if (next.opcode() == Opcode.BITCAST) {
      if (!site.equals(flow.definition(Cast.of(next.instruction()).source().value()))) {
        return Optional.of("expected the bitcast after this musttail call to convert its result");
      }
      result = next;
      next = flow.sites().get(next.position() + 1);
    }
    if (next.opcode() != Opcode.RET) {
      return Optional.of("expected a 'ret' right after this musttail call");
    }
    for (Operand returned : next.instruction().operands()) {
      if (!result.equals(flow.definition(returned.value()))
          && !Constants.isUndefined(returned.value())) {
        return Optional.of("expected the 'ret' after this musttail call to return its result");
      }
    }
    return Optional.empty();
  }
}
