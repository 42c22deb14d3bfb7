package mirls.passes.verify.ir.attributes;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Attribute;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Severity;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.DeclaredFunction;
import mirls.passes.scope.IrScope;

/** Marks a string attribute that LLVM knows, with a value that it does not take. */
public final class StringValues {
  private StringValues() {}

  public static void check(IrScope scope, Placed<Attribute> placed, Findings findings) {
    Attribute attribute = placed.node();
    if (!attribute.isString() || attribute.argument().contains("\\")) {
      return;
    }
    String expected = unmet(attribute);
    if (!expected.isEmpty()) {
      Severity severity = isSurelyVerified(scope) ? Severity.ERROR : Severity.WARNING;
      String message =
          "expected "
              + expected
              + " for "
              + attribute.name()
              + ", found "
              + Wording.quote(attribute.argument());
      findings.add(new Diagnostic(placed.span(), severity, Code.IR_ATTRIBUTE, message));
    } else if (!hasKnownWords(attribute)) {
      findings.warning(
          placed.span(),
          Code.IR_ATTRIBUTE,
          AttributeArguments.unknownWord(attribute, attribute.argument()));
    }
  }

  /** Whether LLVM knows a string of this name, without quotes, that is true or false. */
  public static boolean isFlag(String name) {
    return AttributeFacts.is("flags", new Attribute(0, 0, '"' + name + '"', null, List.of()));
  }

  /** A group may be unused, and an intrinsic gets attributes of LLVM's own. */
  private static boolean isSurelyVerified(IrScope scope) {
    return DeclaredFunction.of(scope).filter(it -> !it.isIntrinsic()).isPresent();
  }

  private static String unmet(Attribute attribute) {
    String value = attribute.argument();
    if (AttributeFacts.is("flags", attribute)) {
      return unless(value.matches("true|false|"), "\"true\" or \"false\"");
    } else if (AttributeFacts.is("numbers", attribute)) {
      return unless(
          value.matches("0*\\d{1,10}") && Long.parseLong(value) >> Integer.SIZE == 0,
          "a number from 0 up that fits 32 bits");
    } else if (AttributeFacts.is("names", attribute)) {
      return unless(!value.isEmpty(), "a name");
    } else if (attribute.name().equals("\"target-features\"")) {
      return unless(
          value.isEmpty()
              || Stream.of(value.split(",", -1))
                  .allMatch(it -> it.startsWith("+") || it.startsWith("-")),
          "features that each start with '+' or '-'");
    }
    return "";
  }

  private static boolean hasKnownWords(Attribute attribute) {
    Set<String> known = AttributeFacts.words(attribute.name());
    return known.isEmpty()
        || (AttributeFacts.is("pairs", attribute)
            ? Stream.of(attribute.argument().split(",", 2))
                .allMatch(it -> it.isEmpty() || known.contains(it))
            : known.contains(attribute.argument()));
  }
}
