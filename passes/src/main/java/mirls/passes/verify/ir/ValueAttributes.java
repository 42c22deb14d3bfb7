package mirls.passes.verify.ir;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Limits;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/**
 * Marks an attribute of a parameter, argument or result that its type or its neighbours rule out.
 *
 * <pre>
 * before: declare void @f(i32 nonnull)
 * after:  declare void @f(i32)
 * </pre>
 */
final class ValueAttributes {
  private final IrScope scope;
  private final Placed<?> owner;
  private final Findings findings;
  private final Set<String> seenOnce = new HashSet<>(0);

  private ValueAttributes(IrScope scope, Placed<?> owner, Findings findings) {
    this.scope = scope;
    this.owner = owner;
    this.findings = findings;
  }

  static void check(IrScope scope, Findings findings) {
    Signature signature = FunctionRules.signatureOf(scope);
    if (signature == null) {
      return;
    }
    // LLVM gives an intrinsic its own attributes, whatever is written.
    if (!signature.name().text().startsWith("@llvm.")) {
      ValueAttributes header = new ValueAttributes(scope, scope.entity(), findings);
      header.check(signature.prefixes(), signature.result().type());
      signature.parameters().forEach(it -> header.check(it.attributes(), it.type()));
    }
    for (Placed<Instruction> placed : scope.instructions()) {
      Instruction.Call call = placed.node().call();
      if (call != null) {
        ValueAttributes site = new ValueAttributes(scope, placed, findings);
        Type written = Objects.requireNonNull(placed.node().type()).type();
        site.check(
            placed.node().modifiers(), written instanceof Type.Function it ? it.result() : written);
        call.arguments().forEach(it -> site.check(it.attributes(), it.type()));
      }
    }
  }

  private void check(List<Attribute> attributes, Type type) {
    for (int index = 0; index < attributes.size(); index++) {
      Attribute attribute = attributes.get(index);
      String fault = fault(attribute, type, attributes.subList(0, Math.min(index, Limits.NESTING)));
      if (!fault.isEmpty()) {
        Span span = owner.span(attribute);
        boolean blankBefore = scope.source().content().charAt(span.start() - 1) == ' ';
        findings.add(
            Diagnostic.error(span, "ir.attribute", "'" + attribute.name() + "' " + fault),
            Fix.replace(
                "Remove '" + attribute.name() + "'",
                new Span(span.start() - (blankBefore ? 1 : 0), span.end()),
                ""));
        return;
      }
    }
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
    } else if (attribute.name().equals("immarg") && !(owner.node() instanceof Instruction)) {
      return "is only for intrinsics";
    } else if (AttributeFacts.is("once", attribute)
        && Attribute.find(before, attribute.name()).isEmpty()
        && !seenOnce.add(attribute.name())) {
      return "is on an earlier parameter already";
    }
    for (Attribute other : before) {
      if (AttributeFacts.excludeEachOther(attribute.name(), other.name(), false)) {
        return "contradicts '" + other.name() + "'";
      }
    }
    return "";
  }
}
