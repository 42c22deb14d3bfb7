package mirls.passes.verify.ir.intrinsics;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.List;
import mirls.grammar.ir.Names;
import mirls.grammar.ir.Signature;
import mirls.grammar.ir.Type;
import mirls.passes.types.Types;
import mirls.passes.verify.ir.values.AttributeSet;

/** The tests of an argument that is a number. Each gives what it misses, or "". */
record NumberTests(RuledCall ruled, IntrinsicRules.Rule rule) {
  String unmet() {
    return ruled.constant(rule.subject()).map(this::unmet).orElse("");
  }

  private String unmet(long value) {
    return switch (rule.test()) {
      case "within" -> within(value, rule.number(0), rule.number(1));
      case "least" ->
          unless(value >= rule.number(0), "a value from " + rule.word() + " up, found " + value);
      case "not-below" ->
          ruled
              .constant(rule.word())
              .filter(rows -> value >= 0 && value < rows)
              .map(rows -> "a stride of at least " + rows + ", the number of rows, found " + value)
              .orElse("");
      case "scale" ->
          within(value, 0, ruled.types().sizes().bits(ruled.type("r").scalar()) - rule.number(0));
      case "multiple" ->
          unless(value % rule.number(0) == 0, "a multiple of " + rule.word() + ", found " + value);
      case "power-of-two" ->
          unless(
              value != 0 && Integer.bitCount((int) value) == 1, "a power of two, found " + value);
      case "subvector" ->
          ofSubvector(value, ruled.type(rule.word()), ruled.type(rule.arguments().get(1)));
      case "lane" -> within(value, 0, leastLanes() - 1);
      case "lane-count" -> within(value, 0, leastLanes());
      case "signed-lane" -> within(value, -leastLanes(), leastLanes() - 1);
      default -> throw new IllegalStateException("no such test: " + rule);
    };
  }

  /**
   * Of the result. The function's {@code vscale_range} tells the least that a scalable vector has.
   */
  private long leastLanes() {
    Signature caller = ruled.scope().signature();
    List<String> scales =
        caller == null || !Types.isScalable(ruled.type("r"))
            ? List.of()
            : new AttributeSet(ruled.scope().symbols(), caller.suffixes())
                .arguments("vscale_range");
    return ruled.length("r")
        * Math.max(1, scales.isEmpty() ? 1 : Names.number("%" + scales.get(0)));
  }

  private static String ofSubvector(long index, Type part, Type whole) {
    if (!(part instanceof Type.Vector inner && whole instanceof Type.Vector outer)
        || inner.length() == 0
        || index < 0) {
      return "";
    } else if (index % inner.length() != 0) {
      return "an index that is a multiple of " + inner.length() + ", found " + index;
    }
    return unless(
        inner.scalable() != outer.scalable() || index + inner.length() <= outer.length(),
        "an index at which " + part + " fits within " + whole);
  }

  private static String within(long value, long least, long most) {
    return unless(
        value >= least && value <= most,
        "a value from " + least + " to " + most + ", found " + value);
  }
}
