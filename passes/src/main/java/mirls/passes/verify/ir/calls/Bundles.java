package mirls.passes.verify.ir.calls;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.roles.ir.FunctionHeader;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Constants;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.attributes.StringValues;
import mirls.passes.verify.ir.values.Origins;

/** Marks an operand bundle that is repeated, or whose operands do not fit its tag. */
public final class Bundles {
  private static final Set<String> SINGLE =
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
  private static final Set<String> WITH_ONE_OPERAND =
      Set.of("funclet", "cfguardtarget", "kcfi", "preallocated", "convergencectrl");

  private static final Set<String> WITH_NUMBER =
      Set.of(
          "alignstack",
          "allockind",
          "allocsize",
          "captures",
          "dereferenceable_or_null",
          "memory",
          "nofpclass",
          "uwtable",
          "vscale_range");

  /** LLVM reads these attributes, but turns them into others. */
  private static final Set<String> UPGRADED =
      Set.of("argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly", "nocapture");

  private static final Pattern ATTACHED =
      Pattern.compile("@(llvm\\.objc\\.|objc_)(retain|claim|unsafeClaim)AutoreleasedReturnValue");

  private final IrScope scope;
  private final Instruction instruction;
  private final Instruction.Call call;

  private Bundles(IrScope scope, Instruction instruction, Instruction.Call call) {
    this.instruction = instruction;
    this.scope = scope;
    this.call = call;
  }

  public static void check(IrScope scope, IrCall site, Findings findings) {
    Instruction.Call call = site.call();
    if (call.bundles().isEmpty()) {
      return;
    }
    Set<String> seen = new HashSet<>();
    Bundles rules = new Bundles(scope, site.instruction(), call);
    for (Instruction.Bundle bundle : call.bundles()) {
      String tag = bundle.tag().text();
      if (SINGLE.contains(tag) && !seen.add(tag)) {
        findings.error(
            site.span(bundle.tag()),
            Code.IR_CALL,
            "this call has a \"" + tag + "\" bundle already");
      }
      String expected =
          call.calleeName().equals("@llvm.assume")
              ? rules.inAssumption(tag, bundle.operands())
              : rules.inCall(tag, bundle.operands());
      if (!expected.isEmpty()) {
        findings.error(
            site.span(bundle.tag()),
            Code.IR_CALL,
            "expected " + expected + " for the bundle " + Wording.quote(tag));
      }
    }
  }

  private String inCall(String tag, List<Operand> operands) {
    if (WITH_ONE_OPERAND.contains(tag) && operands.size() != 1) {
      return "one operand";
    }
    return switch (tag) {
      case "funclet" ->
          unless(
              mayComeFrom(
                  operands.get(0),
                  it -> it.opcode() == Opcode.CATCHPAD || it.opcode() == Opcode.CLEANUPPAD),
              "a catchpad or a cleanuppad");
      case "preallocated" ->
          unless(
              mayComeFrom(
                  operands.get(0), it -> Origins.calls(it, "@llvm.call.preallocated.setup")),
              "the token of llvm.call.preallocated.setup");
      case "convergencectrl" ->
          unless(
              mayComeFrom(
                  operands.get(0), it -> Origins.calls(it, "@llvm.experimental.convergence.")),
              "the token of a convergence intrinsic");
      case "clang.arc.attachedcall" -> inAttachedCall(operands);
      case "kcfi" -> unless(isConstantI32(operands.get(0)), "an i32 constant");
      case "ptrauth" ->
          operands.size() == 2
                  && isConstantI32(operands.get(0))
                  && Types.of(scope).same(operands.get(1).type(), Type.Int.I64)
              ? unless(!isDirect(), "an indirect call")
              : "an i32 constant and an i64";
      default -> "";
    };
  }

  private String inAttachedCall(List<Operand> operands) {
    Type result = ResultTypes.calledAs(instruction, Types.of(scope)).result();
    boolean neverReturns =
        scope.symbols().attribute(call.attributes(), "noreturn").isPresent()
            || FunctionHeader.ofCallee(scope, call).filter(it -> it.has("noreturn")).isPresent();
    if (!(result instanceof Type.Pointer) && !(result == Type.Simple.VOID && neverReturns)) {
      return "a call that returns a pointer, or is void and 'noreturn',";
    }
    return unless(
        operands.size() == 1
            && Constants.withoutCasts(operands.get(0).value()) instanceof Value.Global it
            && ATTACHED.matcher(it.name()).matches(),
        "one of the Objective-C functions that retain or claim a returned value");
  }

  /** A call of another type than its function's counts as indirect. */
  private boolean isDirect() {
    Type.Function used = ResultTypes.calledAs(instruction, Types.of(scope));
    return scope
        .symbols()
        .function(call.calleeName())
        .filter(it -> Types.of(scope).same(it.type(), used))
        .isPresent();
  }

  private String inAssumption(String tag, List<Operand> operands) {
    if (!call.arguments().stream()
        .allMatch(it -> Constants.integer(it).filter(value -> value.signum() != 0).isPresent())) {
      return "the condition 'true'";
    }
    return switch (tag) {
      case "ignore" -> "";
      case "separate_storage" ->
          unless(areOf(operands, TypeClass.POINTER, TypeClass.POINTER), "two pointers");
      case "dereferenceable" ->
          unless(areOf(operands, TypeClass.POINTER, TypeClass.INTEGER), "a pointer and a size");
      case "align" ->
          unless(
              areOf(operands, TypeClass.POINTER, TypeClass.INTEGER)
                  || areOf(operands, TypeClass.POINTER, TypeClass.INTEGER, TypeClass.INTEGER),
              "a pointer, an alignment and perhaps an offset");
      default -> inAttribute(tag, operands);
    };
  }

  /** An attribute of a value takes that value, and one with a number takes that too. */
  private static String inAttribute(String tag, List<Operand> operands) {
    if (WITH_NUMBER.contains(tag)) {
      return unless(
          operands.size() == 2 && Origins.mayBeInteger(operands.get(1)),
          "a value and a constant integer");
    } else if (StringValues.isFlag(tag)) {
      return "";
    } else if (UPGRADED.contains(tag)
        || !(Vocabulary.of("parameter").contains(tag) || Vocabulary.of("function").contains(tag))) {
      return "the name of an attribute";
    }
    return Vocabulary.of("parameter").contains(tag)
        ? unless(operands.size() == 1, "one operand")
        : unless(operands.isEmpty(), "no operands");
  }

  private boolean areOf(List<Operand> operands, TypeClass... kinds) {
    return operands.size() == kinds.length
        && IntStream.range(0, kinds.length)
            .allMatch(index -> kinds[index].holds(operands.get(index).type(), Types.of(scope)));
  }

  private boolean mayComeFrom(Operand operand, Predicate<Instruction> source) {
    return Origins.mayBe(IrFlow.of(scope), operand.value(), source);
  }

  private boolean isConstantI32(Operand operand) {
    return Types.of(scope).same(operand.type(), Type.Int.I32) && Origins.mayBeInteger(operand);
  }
}
