package mirls.passes.verify.ir.attributes;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TargetTypes;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.intrinsics.IntrinsicUpgrades;

/**
 * Marks an attribute of a parameter, argument or result that its type or its neighbours rule out.
 *
 * <pre>
 * before: declare void @f(i32 nonnull)
 * after:  declare void @f(i32)
 * </pre>
 */
public final class ValueAttributes {
  private static final int RESULT = -1;

  private final IrScope scope;
  private final Placed<?> owner;
  private final Type.Function function;
  private final boolean builtIn;
  private final Findings findings;
  private final Set<String> seenOnce = new HashSet<>(0);

  private ValueAttributes(
      IrScope scope, Placed<?> owner, Type.Function function, boolean builtIn, Findings findings) {
    this.scope = scope;
    this.owner = owner;
    this.function = function;
    this.builtIn = builtIn;
    this.findings = findings;
  }

  public static void inHeader(IrScope scope, DeclaredFunction header, Findings findings) {
    if (IntrinsicUpgrades.replacesAttributes(header.name(), scope)) {
      return;
    }
    Signature signature = header.signature();
    ValueAttributes rules =
        new ValueAttributes(
            scope, header.entity(), signature.type(), header.isIntrinsic(), findings);
    rules.check(signature.prefixes(), signature.result().type(), RESULT);
    for (int index = 0; index < signature.parameters().size(); index++) {
      Signature.Parameter parameter = signature.parameters().get(index);
      rules.check(parameter.attributes(), parameter.type(), index);
    }
  }

  public static void inCall(IrScope scope, IrCall site, Findings findings) {
    Type.Function type = site.type(scope);
    ValueAttributes rules =
        new ValueAttributes(
            scope, site.placed(), type, site.callsIntrinsic() || site.isInlineAssembly(), findings);
    rules.check(site.instruction().modifiers(), type.result(), RESULT);
    for (int index = 0; index < site.call().arguments().size(); index++) {
      Operand argument = site.call().arguments().get(index);
      rules.check(argument.attributes(), argument.type(), index);
    }
  }

  private void check(List<Attribute> attributes, Type type, int position) {
    for (int index = 0; index < attributes.size(); index++) {
      Attribute attribute = attributes.get(index);
      List<Attribute> before = attributes.subList(0, Math.min(index, Limits.NESTING));
      String fault = fault(attribute, type, before);
      fault = fault.isEmpty() && position != RESULT ? inPosition(attribute, type, position) : fault;
      if (!fault.isEmpty()) {
        findings.add(
            Diagnostic.error(
                owner.span(attribute), Code.IR_ATTRIBUTE, "'" + attribute.name() + "' " + fault),
            Stream.concat(Stream.of(attribute), rival(attribute, before).stream())
                .map(this::remove)
                .toList());
        return;
      }
    }
  }

  /** Never preferred: the type or the place may be the slip, and the attribute what was meant. */
  private Fix remove(Attribute attribute) {
    Span span = owner.span(attribute);
    boolean blankBefore = scope.source().content().charAt(span.start() - 1) == ' ';
    return Fix.replace(
        "Remove '" + attribute.name() + "'",
        new Span(span.start() - (blankBefore ? 1 : 0), span.end()),
        "");
  }

  private String inPosition(Attribute attribute, Type type, int position) {
    Instruction.Call call = owner.node() instanceof Instruction it ? it.call() : null;
    int count = call == null ? function.parameters().size() : call.arguments().size();
    return switch (attribute.name()) {
      case "sret" ->
          position >= function.parameters().size()
              ? builtIn ? "" : "is not for an argument in the place of '...'"
              : position > 1
                  ? "is only for the first or the second parameter"
                  : call == null && function.result() != Type.Simple.VOID
                      ? "needs a function that returns void"
                      : "";
      case "inalloca" -> position == count - 1 ? "" : "is only for the last parameter";
      case "returned" ->
          mayBeReturned(Types.of(scope).normal(type))
              ? ""
              : "does not fit the result, which is " + function.result();
      default -> "";
    };
  }

  /** A vector may come back as another vector of its size, or as a tile. */
  private boolean mayBeReturned(Type type) {
    Types types = Types.of(scope);
    Type result = types.normal(function.result());
    return type.equals(result)
        || type == Type.Simple.X86_AMX
        || result == Type.Simple.X86_AMX
        || (type instanceof Type.Vector
            && result instanceof Type.Vector
            && (type.scalar() instanceof Type.Pointer
                || types.sizes().bits(type) == types.sizes().bits(result)));
  }

  private boolean isInlineAssembly() {
    Instruction.Call call = owner.node() instanceof Instruction it ? it.call() : null;
    return call != null && call.callee().value() instanceof Value.InlineAsm;
  }

  private static boolean crowdsImmediate(Attribute attribute, Attribute other) {
    return attribute.name().equals("immarg")
        && !other.name().equals("immarg")
        && !other.name().equals("range");
  }

  private String fault(Attribute attribute, Type type, List<Attribute> before) {
    Types types = Types.of(scope);
    TypeClass needed = AttributeFacts.neededType(attribute.name());
    Type argument = attribute.type();
    if (needed != null && !needed.holds(type, types)) {
      return "does not fit this type: " + needed.complaint(type);
    } else if (argument != null
        && attribute.name().equals("range")
        && !types.same(argument, types.normal(type).scalar())) {
      return "is of " + argument + ", but the value is of " + type;
    } else if (argument != null
        && AttributeFacts.is("takes-sized-type", attribute)
        && !TypeClass.SIZED.holds(argument, types)) {
      return "needs a type that has a size, found " + argument;
    } else if (argument != null
        && AttributeFacts.is("takes-sized-type", attribute)
        && types.sizes().of(argument).filter(it -> it.bytes() >> Integer.SIZE > 0).isPresent()) {
      return "needs a type of less than 4 GiB, found " + Wording.shorten(argument.toString());
    } else if (argument != null
        && attribute.name().equals("byval")
        && types.partWithout(argument, TargetTypes.Trait.LOCAL).isPresent()) {
      return "needs a type that the stack can hold, found " + Wording.shorten(argument.toString());
    } else if (attribute.name().equals("immarg")
        ? !builtIn || isInlineAssembly()
        : !builtIn && attribute.name().equals("elementtype")) {
      return "is only for intrinsics";
    } else if (attribute.name().equals("elementtype") && !(owner.node() instanceof Instruction)) {
      return "is only for the arguments of a call";
    } else if (AttributeFacts.is("once", attribute)
        && Attribute.find(before, attribute.name()).isEmpty()
        && !seenOnce.add(attribute.name())) {
      return "is on an earlier parameter already";
    }
    return rival(attribute, before).map(it -> "contradicts '" + it.name() + "'").orElse("");
  }

  private static Optional<Attribute> rival(Attribute attribute, List<Attribute> before) {
    for (Attribute other : before) {
      if (AttributeFacts.excludeEachOther(attribute.name(), other.name(), false)
          || crowdsImmediate(attribute, other)
          || crowdsImmediate(other, attribute)) {
        return Optional.of(other);
      }
    }
    return Optional.empty();
  }
}
