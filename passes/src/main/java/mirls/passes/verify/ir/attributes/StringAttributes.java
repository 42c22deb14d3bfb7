package mirls.passes.verify.ir.attributes;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.Optional;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;
import mirls.passes.scope.IrScope;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.values.AttributeSet;

/** Finds a string attribute that does not fit its function's type, or its other attributes. */
record StringAttributes(IrScope scope, AttributeSet attributes, Type.Function type) {
  private static final String FAMILY = "\"alloc-family\"";
  private static final String ZEROED = "\"alloc-variant-zeroed\"";
  private static final String SIGNING = "\"sign-return-address\"";
  private static final String SIGNING_KEY = "\"sign-return-address-key\"";
  private static final int FORMAT_FIELDS = 5;

  Optional<String> fault() {
    if (attributes.has(SIGNING_KEY) && !attributes.has(SIGNING)) {
      return Optional.of(SIGNING_KEY + " needs " + SIGNING + " too");
    }
    return attributes
        .value("\"vector-function-abi-variant\"")
        .flatMap(names -> VectorVariants.fault(names, type))
        .or(() -> attributes.value("\"modular-format\"").flatMap(this::inFormat))
        .or(() -> attributes.value(ZEROED).flatMap(this::inZeroingVariant));
  }

  private Optional<String> inFormat(String value) {
    String[] fields = value.split(",", -1);
    if (fields.length < FORMAT_FIELDS) {
      return Optional.of(
          "expected at least "
              + FORMAT_FIELDS
              + " fields in \"modular-format\", found "
              + fields.length);
    }
    int last = type.parameters().size() + (type.variadic() ? 1 : 0);
    int first = Names.number("%" + fields[2]);
    return first >= 1 && first <= last
        ? Optional.empty()
        : Optional.of(
            "expected a position from 1 to "
                + last
                + " as the third field of \"modular-format\", found "
                + Wording.quote(fields[2]));
  }

  private Optional<String> inZeroingVariant(String bare) {
    String name = Names.canonical("@\"" + bare + "\"");
    Signature variant = scope.symbols().function(name).orElse(null);
    if (variant == null) {
      return Optional.empty();
    }
    AttributeSet others = new AttributeSet(scope.symbols(), variant.suffixes());
    String expected =
        attributes.has(FAMILY) && !attributes.value(FAMILY).equals(others.value(FAMILY))
            ? "the same " + FAMILY
            : others.value("allockind").filter(kinds -> kinds.contains("zeroed")).isEmpty()
                ? "'zeroed' in its 'allockind'"
                : unless(Types.of(scope).same(type, variant.type()), "the type " + type);
    return expected.isEmpty()
        ? Optional.empty()
        : Optional.of("expected " + name + ", which " + ZEROED + " names, to have " + expected);
  }
}
