package mirls.passes.verify.ir.attributes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Vocabulary;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;

/** Marks an attribute whose arguments are missing or not among those that it takes. */
public final class AttributeArguments {
  private AttributeArguments() {}

  public static void check(IrScope scope, Placed<Attribute> placed, Findings findings) {
    Attribute attribute = placed.node();
    if (attribute.isString()) {
      // LLVM verifies a string only once a function has it, and a group may be unused.
      wrongString(attribute)
          .ifPresent(message -> findings.warning(placed.span(), Code.IR_ATTRIBUTE, message));
    } else if (AttributeFacts.is("takes-type", attribute) && attribute.type() == null) {
      findings.error(
          placed.span(),
          Code.IR_ATTRIBUTE,
          "expected a type in parentheses after '" + attribute.name() + "'");
    } else if (AttributeFacts.is("takes-arguments", attribute) && attribute.arguments().isEmpty()) {
      findings.error(
          placed.span(),
          Code.IR_ATTRIBUTE,
          "expected arguments in parentheses after '" + attribute.name() + "'");
    } else if (attribute.type() != null
        && !AttributeFacts.is("takes-type", attribute)
        && Vocabulary.isKnown(attribute.name())) {
      findings.error(placed.span(), Code.IR_ATTRIBUTE, "'" + attribute.name() + "' takes no type");
    } else if (!attribute.arguments().isEmpty() && takesNoArguments(attribute)) {
      findings.error(
          placed.span(), Code.IR_ATTRIBUTE, "'" + attribute.name() + "' takes no such arguments");
    } else if (!AttributeNumbers.fault(attribute).isEmpty()) {
      findings.error(
          placed.span(),
          Code.IR_ATTRIBUTE,
          "expected " + AttributeNumbers.fault(attribute) + " in '" + attribute.name() + "'");
    } else if (!attribute.arguments().isEmpty()) {
      unknownWord(attribute)
          .ifPresent(message -> findings.warning(placed.span(), Code.IR_ATTRIBUTE, message));
    }
  }

  private static boolean takesNoArguments(Attribute attribute) {
    return (Vocabulary.of("parameter").contains(attribute.name())
            || Vocabulary.of("function").contains(attribute.name()))
        && !AttributeFacts.is("takes-arguments", attribute)
        && !AttributeFacts.is("may-take-arguments", attribute);
  }

  private static Optional<String> wrongString(Attribute attribute) {
    String value = attribute.argument();
    if (AttributeFacts.is("flags", attribute) && !value.matches("true|false|")) {
      return Optional.of(
          "expected \"true\" or \"false\" for "
              + attribute.name()
              + ", found "
              + Wording.quote(value));
    }
    if (AttributeFacts.is("numbers", attribute) && !value.matches("\\d{1,10}")) {
      return Optional.of(
          "expected a number from 0 up for "
              + attribute.name()
              + ", found "
              + Wording.quote(value));
    }
    return value.isEmpty() && !attribute.name().equals("\"frame-pointer\"")
        ? Optional.empty()
        : unknownWord(attribute);
  }

  private static Optional<String> unknownWord(Attribute attribute) {
    Set<String> known = AttributeFacts.words(attribute);
    return known.isEmpty()
        ? Optional.empty()
        : Stream.of(String.join(",", attribute.arguments()).split(",", -1))
            .filter(word -> !known.contains(word) && !word.matches("\\d+"))
            .findFirst()
            .map(
                word ->
                    "expected "
                        + Wording.oneOf(List.copyOf(known))
                        + " in "
                        + attribute.name()
                        + ", found "
                        + Wording.quote(word));
  }
}
