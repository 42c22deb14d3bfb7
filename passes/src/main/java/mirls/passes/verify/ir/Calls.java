package mirls.passes.verify.ir;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Node;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Site;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Marks an argument, a bundle or a marker of a call that does not fit its function type. */
final class Calls {
  private static final Set<String> SINGLE_BUNDLES =
      Set.of(
          "deopt",
          "gc-transition",
          "gc-live",
          "funclet",
          "cfguardtarget",
          "ptrauth",
          "kcfi",
          "preallocated",
          "clang.arc.attachedcall",
          "convergencectrl");
  private static final Set<String> ENTRY_ONLY_CONVENTIONS =
      Set.of(
          "amdgpu_kernel",
          "amdgpu_vs",
          "amdgpu_ls",
          "amdgpu_hs",
          "amdgpu_es",
          "amdgpu_gs",
          "amdgpu_ps",
          "amdgpu_cs",
          "amdgpu_cs_chain",
          "amdgpu_cs_chain_preserve",
          "spir_kernel");

  private final IrScope scope;
  private final Site site;
  private final Instruction.Call call;
  private final Findings findings;

  private Calls(IrScope scope, Site site, Instruction.Call call, Findings findings) {
    this.scope = scope;
    this.site = site;
    this.call = call;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    for (Site site : IrFlow.of(scope).sites()) {
      Instruction.Call call = site.instruction().call();
      if (call != null) {
        new Calls(scope, site, call, findings).check();
      }
    }
  }

  private void check() {
    Type.Function type = ResultTypes.calledAs(site.instruction(), Types.of(scope));
    checkArguments(type);
    Set<String> seen = new HashSet<>();
    for (Instruction.Bundle bundle : call.bundles()) {
      if (SINGLE_BUNDLES.contains(bundle.tag().text()) && !seen.add(bundle.tag().text())) {
        report(bundle.tag(), "this call has a \"" + bundle.tag().text() + "\" bundle already");
      }
    }
    for (Attribute modifier : site.instruction().modifiers()) {
      if (ENTRY_ONLY_CONVENTIONS.contains(modifier.name())) {
        report(modifier, "'" + modifier.name() + "' is for entry points, which cannot be called");
      } else if (modifier.name().equals("musttail")) {
        checkMustTail(modifier);
      }
    }
    if (call.calleeName().isEmpty() && FunctionRules.isOnlyForIntrinsics(type.result())) {
      report(call.callee(), "only an intrinsic can return '" + type.result() + "'");
    }
  }

  private void checkArguments(Type.Function type) {
    List<Operand> arguments = call.arguments();
    List<Type> parameters = type.parameters();
    for (int index = 0; index < Math.min(arguments.size(), parameters.size()); index++) {
      if (!Types.of(scope).same(parameters.get(index), arguments.get(index).type())) {
        report(
            arguments.get(index),
            "expected "
                + parameters.get(index)
                + " as argument "
                + index
                + ", found "
                + arguments.get(index).type());
        return;
      }
    }
    if (arguments.size() < parameters.size()
        || (arguments.size() > parameters.size() && !type.variadic())) {
      report(
          arguments.size() < parameters.size() ? call.callee() : arguments.get(parameters.size()),
          "expected "
              + (type.variadic() ? "at least " : "")
              + Wording.count(parameters.size(), "argument")
              + ", found "
              + arguments.size());
    }
  }

  private void checkMustTail(Attribute marker) {
    Signature caller = scope.signature();
    if (caller != null && caller.variadic() != call.forwardsVariadic()) {
      report(
          marker,
          "a musttail call ends its arguments with '...' if, and only if, its function is variadic");
      return;
    }
    IrFlow flow = IrFlow.of(scope);
    Optional<Opcode> next =
        flow.sites().stream()
            .skip(site.position() + 1L)
            .map(Site::opcode)
            .filter(it -> it != Opcode.BITCAST)
            .findFirst();
    if (flow.hasSoundGraph() && !next.equals(Optional.of(Opcode.RET))) {
      report(marker, "expected a 'ret' right after this musttail call");
    }
  }

  private void report(Node part, String message) {
    findings.error(site.span(part), "ir.call", message);
  }
}
