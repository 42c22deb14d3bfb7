package mirls.passes.verify.ir.attributes;

import java.util.List;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks an attribute whose arguments are not among those that it takes. */
public final class AttributeArguments {
  private AttributeArguments() {}

  public static void inPrefixes(IrScope scope, Placed<Entity.Global> placed, Findings findings) {
    placed.node().prefixes().forEach(prefix -> check(scope, placed.with(prefix), findings));
  }

  public static void check(IrScope scope, Placed<Attribute> placed, Findings findings) {
    Attribute attribute = placed.node();
    if (attribute.isString() || attribute.arguments().isEmpty()) {
      return;
    }
    String expected = AttributeNumbers.fault(attribute);
    if (!expected.isEmpty()) {
      findings.error(
          placed.span(),
          Code.IR_ATTRIBUTE,
          "expected " + expected + " in '" + attribute.name() + "'");
    } else if (!AttributeFacts.words(attribute.name()).isEmpty()) {
      Stream.of(String.join(",", attribute.arguments()).split(",", -1))
          .filter(
              word ->
                  !AttributeFacts.words(attribute.name()).contains(word)
                      && !word.matches("\\d+|u0x.*"))
          .findFirst()
          .ifPresent(
              word ->
                  findings.warning(placed.span(), Code.IR_ATTRIBUTE, unknownWord(attribute, word)));
    }
  }

  static String unknownWord(Attribute attribute, String word) {
    return "expected "
        + Wording.oneOf(List.copyOf(AttributeFacts.words(attribute.name())))
        + " in "
        + attribute.name()
        + ", found "
        + Wording.quote(word);
  }
}
