package mirls.passes.verify.ir.intrinsics;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.Optional;
import mirls.grammar.ir.Type;
import mirls.grammar.text.Wording;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** The tests of the type of an argument or the result. Each gives what it misses, or "". */
record TypeTests(RuledCall ruled, IntrinsicRules.Rule rule) {
  /** Empty if the rule names another test. */
  Optional<String> unmet() {
    Types types = ruled.types();
    Type type = ruled.type(rule.subject());
    long bits = types.sizes().bits(type.scalar());
    long length = ruled.length(rule.subject());
    String found = ", found " + type;
    return Optional.ofNullable(
        switch (rule.test()) {
          case "is" ->
              unless(
                  TypeClass.named(rule.word()).holds(type, types),
                  "another type: " + TypeClass.named(rule.word()).complaint(type));
          case "numbers" ->
              unless(
                  !(type.scalar() instanceof Type.Pointer),
                  "integers or floating-point numbers" + found);
          case "sized" ->
              unless(TypeClass.SIZED.holds(type, types), "a type that has a size" + found);
          case "scalar" -> unless(!(type instanceof Type.Vector), "a scalar" + found);
          case "fixed" -> unless(!Types.isScalable(type), "a vector of a fixed length" + found);
          case "lanes" ->
              unless(
                  Types.haveSameLanes(type, other()),
                  "the same lanes in " + type + " and " + other());
          case "element" ->
              unless(
                  type.scalar().equals(other().scalar()),
                  "the same elements in " + type + " and " + other());
          case "wider" ->
              unless(
                  bits > types.sizes().bits(other().scalar()),
                  "a type wider than " + other() + found);
          case "bits" ->
              unless(
                  type.scalar().equals(new Type.Int((int) rule.number(0))),
                  "elements of the type i" + rule.word() + found);
          case "least-bits" ->
              unless(bits >= rule.number(0), "at least " + rule.word() + " bits" + found);
          case "most-bits" ->
              unless(bits <= rule.number(0), "at most " + rule.word() + " bits" + found);
          case "bits-multiple" ->
              unless(bits % rule.number(0) == 0, "a multiple of " + rule.word() + " bits" + found);
          case "length" ->
              unless(
                  rule.arguments().contains(Long.toString(length)),
                  Wording.oneOf(rule.arguments()) + " elements" + found);
          case "length-multiple" ->
              unless(
                  length % Math.max(1, ruled.length(rule.word())) == 0,
                  "a multiple of " + ruled.length(rule.word()) + " elements" + found);
          case "length-for-format" ->
              ruled
                  .constant(rule.word())
                  .filter(
                      format ->
                          format >= 0
                              && format + 1 < rule.arguments().size()
                              && length < rule.number(format.intValue() + 1))
                  .map(
                      format ->
                          "at least "
                              + rule.number(format.intValue() + 1)
                              + " elements for the format "
                              + format
                              + found)
                  .orElse("");
          case "cells" ->
              ruled
                  .constant(rule.word())
                  .flatMap(
                      rows ->
                          ruled.constant(rule.arguments().get(1)).map(columns -> rows * columns))
                  .filter(cells -> cells != length)
                  .map(cells -> cells + " elements, as the rows and columns say" + found)
                  .orElse("");
          case "address-space" ->
              unless(
                  !(type instanceof Type.Pointer it) || isListed(it.addressSpace()),
                  "a pointer into address space " + Wording.oneOf(rule.arguments()) + found);
          case "globals-space" ->
              unless(
                  !types.hasSettledLayout()
                      || types.same(type, new Type.Pointer(Type.Pointer.GLOBALS_SPACE)),
                  "a pointer into the address space of globals" + found);
          case "index-width" ->
              other().scalar() instanceof Type.Pointer pointer
                  ? ofWidth(bits, types.sizes().layout().indexBits(pointer.addressSpace()))
                  : "";
          case "stack-width" ->
              ofWidth(
                  bits, types.sizes().layout().pointerBits(types.sizes().layout().namedSpace('A')));
          default -> null;
        });
  }

  private Type other() {
    return ruled.type(rule.word());
  }

  /** A number with a "+" stands for all from it on. */
  private boolean isListed(int number) {
    return rule.arguments().stream()
        .anyMatch(
            it ->
                it.endsWith("+")
                    ? number >= Integer.parseInt(it, 0, it.length() - 1, 10)
                    : number == Integer.parseInt(it));
  }

  private String ofWidth(long found, int expected) {
    return unless(
        found == expected || !ruled.types().hasSettledLayout(),
        expected + " bits, as the data layout says, found " + found);
  }
}
