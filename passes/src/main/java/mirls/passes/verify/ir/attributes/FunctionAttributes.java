package mirls.passes.verify.ir.attributes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Instruction;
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

/** Marks the attributes of a function or a call that contradict each other, or its type. */
public final class FunctionAttributes {
  private static final Code CODE = Code.IR_ATTRIBUTE;

  private final IrScope scope;
  private final Map<String, Attribute> byName = new HashMap<>();

  private FunctionAttributes(IrScope scope, List<Attribute> written) {
    this.scope = scope;
    for (Attribute attribute : written) {
      if (!attribute.isGroup()) {
        byName.put(attribute.name(), attribute);
      }
    }
    // LLVM merges the groups in last, so they win.
    for (Attribute attribute : written) {
      if (attribute.isGroup()
          && scope.symbols().find(attribute.name()) instanceof Entity.AttributeGroup group) {
        group.attributes().forEach(it -> byName.put(it.name(), it));
      }
    }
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
    if (has("builtin")) {
      return Optional.of("'builtin' is only for calls");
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
    boolean writable =
        signature.parameters().stream()
            .anyMatch(it -> Attribute.find(it.attributes(), "writable").isPresent());
    if (writable
        && has("memory")
        && arguments("memory").stream().noneMatch(it -> it.endsWith("write"))) {
      return Optional.of("a 'writable' parameter contradicts a 'memory' that allows no writes");
    }
    return ofEither(signature.type());
  }

  private Optional<String> ofCall(Instruction instruction, Instruction.Call call) {
    if (has("align")) {
      return Optional.of(
          "a call has no 'align' of its own; that of its result stands before the type");
    } else if (has("speculatable")
        && !call.calleeName().startsWith("@llvm.")
        && !calleeHas(call, "speculatable")) {
      return Optional.of("a call is 'speculatable' only if the function that it names is");
    } else if (has("preallocated")
        && !call.calleeName().startsWith("@llvm.call.preallocated.arg")) {
      return Optional.of(
          "'preallocated' after the arguments is only for llvm.call.preallocated.arg");
    }
    return ofEither(ResultTypes.calledAs(instruction, Types.of(scope)));
  }

  private boolean calleeHas(Instruction.Call call, String attribute) {
    return scope
        .symbols()
        .function(call.calleeName())
        .flatMap(callee -> scope.symbols().attribute(callee.suffixes(), attribute))
        .isPresent();
  }

  private Optional<String> ofEither(Type.Function type) {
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
    return inScaleRange().or(this::inAllocationKind);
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
    if (Stream.of("alloc", "realloc", "free").filter(kinds::contains).count() != 1) {
      return Optional.of("expected exactly one of alloc, realloc and free in 'allockind'");
    } else if (kinds.contains("free") && kinds.stream().distinct().count() > 1) {
      return Optional.of("'free' stands alone in 'allockind'");
    }
    return kinds.contains("zeroed") && kinds.contains("uninitialized")
        ? Optional.of("'zeroed' and 'uninitialized' contradict each other")
        : Optional.empty();
  }

  private boolean has(String attribute) {
    return byName.containsKey(attribute);
  }

  private List<String> arguments(String name) {
    Attribute attribute = byName.get(name);
    return attribute == null ? List.of() : attribute.arguments();
  }
}
