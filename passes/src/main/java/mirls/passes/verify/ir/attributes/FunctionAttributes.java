package mirls.passes.verify.ir.attributes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Code;
import mirls.passes.check.Findings;
import mirls.passes.flow.IrFlow;
import mirls.passes.flow.Local;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.intrinsics.IntrinsicUpgrades;
import mirls.passes.verify.ir.values.AttributeSet;

/** Marks the attributes of a function or a call that contradict each other, or its type. */
public final class FunctionAttributes {
  private static final Code CODE = Code.IR_ATTRIBUTE;

  private final IrScope scope;
  private final AttributeSet attributes;

  private FunctionAttributes(IrScope scope, List<Attribute> written) {
    this.scope = scope;
    this.attributes = new AttributeSet(scope.symbols(), written);
  }

  public static void inHeader(IrScope scope, DeclaredFunction header, Findings findings) {
    Signature signature = header.signature();
    if (!signature.suffixes().isEmpty()
        && !IntrinsicUpgrades.replacesAttributes(header.name(), scope)) {
      new FunctionAttributes(scope, signature.suffixes())
          .ofFunction(signature)
          .ifPresent(fault -> findings.error(header.span(signature.name()), CODE, fault));
    }
  }

  public static void inCall(IrScope scope, IrCall site, Findings findings) {
    Instruction.Call call = site.call();
    if (!call.attributes().isEmpty() && !IntrinsicUpgrades.mayBeRenamed(call.calleeName())) {
      new FunctionAttributes(scope, call.attributes())
          .ofCall(site.instruction(), call)
          .ifPresent(fault -> findings.error(site.span(call.attributes().get(0)), CODE, fault));
    }
  }

  private Optional<String> ofFunction(Signature signature) {
    if (has("builtin") || has("\"aarch64_zt0_undef\"")) {
      return Optional.of(
          (has("builtin") ? "'builtin'" : "\"aarch64_zt0_undef\"") + " is only for calls");
    } else if (has("jumptable") && !has("unnamed_addr")) {
      return Optional.of("'jumptable' needs 'unnamed_addr' too");
    } else if (has("naked") && scope.signature() != null) {
      IrFlow flow = IrFlow.of(scope);
      for (Local local : flow.locals()) {
        if (local.isParameter() && !flow.uses(local.name()).isEmpty()) {
          return Optional.of("a 'naked' function cannot use its parameter " + local.name());
        }
      }
    }
    return ofEither(
        signature.type(), signature.parameters().stream().map(Signature.Parameter::attributes));
  }

  private Optional<String> ofCall(Instruction instruction, Instruction.Call call) {
    if (has("align")) {
      return Optional.of(
          "a call has no 'align' of its own; that of its result stands before the type");
    } else if (has("speculatable")
        && !call.calleeName().startsWith("@llvm.")
        && !calleeHas(call, "speculatable")) {
      return Optional.of("a call is 'speculatable' only if the function that it names is");
    } else if (has("jumptable") && !has("unnamed_addr")) {
      return Optional.of("'jumptable' is only for functions");
    } else if (has("preallocated")
        && !call.calleeName().startsWith("@llvm.call.preallocated.arg")) {
      return Optional.of(
          "'preallocated' after the arguments is only for llvm.call.preallocated.arg");
    }
    return ofEither(
        ResultTypes.calledAs(instruction, Types.of(scope)),
        call.arguments().stream().map(Operand::attributes));
  }

  private boolean calleeHas(Instruction.Call call, String attribute) {
    return scope
        .symbols()
        .function(call.calleeName())
        .flatMap(callee -> scope.symbols().attribute(callee.suffixes(), attribute))
        .isPresent();
  }

  private Optional<String> ofEither(Type.Function type, Stream<List<Attribute>> parameters) {
    if (!attributes.mayWriteArguments()
        && parameters.anyMatch(it -> Attribute.find(it, "writable").isPresent())) {
      return Optional.of(
          "a 'writable' parameter contradicts a 'memory' that allows no writes to arguments");
    }
    for (Set<String> group : AttributeFacts.exclusiveOnFunctions()) {
      List<String> present = group.stream().filter(this::has).toList();
      if (present.size() > 1) {
        return Optional.of("'" + String.join("' and '", present) + "' contradict each other");
      }
    }
    if (has("optnone") && !has("noinline")) {
      return Optional.of("'optnone' needs 'noinline' too");
    }
    for (String position : arguments("allocsize")) {
      if (position.matches("\\d{1,9}")
          && (Integer.parseInt(position) >= type.parameters().size()
              || !TypeClass.INTEGER.holds(
                  type.parameters().get(Integer.parseInt(position)), Types.of(scope)))) {
        return Optional.of("expected 'allocsize' to name an integer parameter, found " + position);
      }
    }
    return inScaleRange()
        .or(this::inAllocationKind)
        .or(() -> new StringAttributes(scope, attributes, type).fault());
  }

  private Optional<String> inScaleRange() {
    List<Long> bounds = AttributeNumbers.of(arguments("vscale_range"));
    // To LLVM, a range of zeros is no attribute at all.
    if (bounds.stream().allMatch(bound -> bound == 0)) {
      return Optional.empty();
    }
    long least = bounds.get(0);
    long most = bounds.get(bounds.size() - 1);
    if (least == 0) {
      return Optional.of("'vscale_range' starts at 1 or above");
    } else if (Long.bitCount(least) != 1 || Long.bitCount(most) > 1) {
      return Optional.of("the bounds of 'vscale_range' are powers of two");
    }
    return most != 0 && most < least
        ? Optional.of("'vscale_range' ends below its start; 0 stands for no end")
        : Optional.empty();
  }

  private Optional<String> inAllocationKind() {
    if (arguments("allockind").isEmpty()) {
      return Optional.empty();
    }
    List<String> kinds = List.of(arguments("allockind").get(0).split(",", -1));
    if (!AttributeFacts.words("allockind").containsAll(kinds)) {
      return Optional.empty();
    } else if (Stream.of("alloc", "realloc", "free").filter(kinds::contains).count() != 1) {
      return Optional.of("expected exactly one of alloc, realloc and free in 'allockind'");
    } else if (kinds.contains("free") && kinds.stream().distinct().count() > 1) {
      return Optional.of("'free' stands alone in 'allockind'");
    }
    return kinds.contains("zeroed") && kinds.contains("uninitialized")
        ? Optional.of("'zeroed' and 'uninitialized' contradict each other")
        : Optional.empty();
  }

  private boolean has(String attribute) {
    return attributes.has(attribute);
  }

  private List<String> arguments(String name) {
    return attributes.arguments(name);
  }
}
