package mirls.passes.verify.mir.generic;

import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.verify.mir.generic.GenericRule.Breach;

/** The rules of {@code generic-rules.txt} about the types of registers. */
final class GenericTypes {
  private GenericTypes() {}

  static Optional<Breach> check(GenericRule rule, GenericSite site) {
    LowLevelType type = site.type(rule.operand());
    if (type == null) {
      return Optional.empty();
    }
    int count = site.instruction().explicitCount();
    return switch (rule.name()) {
      case "pointers" -> rule.unless(type.pointer(), "a pointer");
      case "pointer" -> rule.unless(isPointer(type), "a pointer");
      case "no-pointers" -> rule.unless(!type.pointer(), "no pointer");
      case "no-pointer" -> rule.unless(!isPointer(type), "no pointer");
      case "scalar" -> rule.unless(!type.pointer() && !type.isVector(), "a scalar");
      case "vector" -> rule.unless(type.isVector(), "a vector");
      case "no-vector" -> rule.unless(!type.isVector(), "no vector");
      case "scalable" -> rule.unless(type.scalable(), "a scalable vector");
      case "bits-from" ->
          rule.unless(
              site.elementBits(type) >= rule.second(), "at least " + rule.second() + " bits");
      case "bits-by" ->
          rule.unless(
              site.elementBits(type) % rule.second() == 0,
              "a multiple of " + rule.second() + " bits");
      case "all-alike" -> firstUnlike(site, type, rule.operand(), count);
      case "split" -> split(site, type, count - 1);
      default ->
          Optional.ofNullable(site.type(rule.second()))
              .flatMap(other -> compare(rule, site, type, other));
    };
  }

  private static Optional<Breach> compare(
      GenericRule rule, GenericSite site, LowLevelType one, LowLevelType other) {
    boolean sameLanes = one.lanes() == other.lanes() && one.scalable() == other.scalable();
    String like = " operand " + rule.second() + " (" + other + ")";
    int sources = site.instruction().explicitCount() - 1;
    return switch (rule.name()) {
      case "same-type" -> rule.unless(one.isLike(other), "the type of" + like);
      case "other-type" -> rule.unless(!one.equals(other), "another type than that of" + like);
      case "same-element" ->
          rule.unless(one.element().isLike(other.element()), "the elements of" + like);
      case "lanes" -> rule.unless(sameLanes, "as many lanes as" + like);
      case "lanes-if-vector" ->
          rule.unless(sameLanes || !one.isVector(), "a scalar, or as many lanes as" + like);
      case "vector-if" ->
          rule.unless(
              one.isVector() == other.isVector(),
              (other.isVector() ? "a" : "no") + " vector, like" + like);
      case "pointer-if" ->
          rule.unless(
              isPointer(one) == isPointer(other),
              (isPointer(other) ? "a" : "no") + " pointer, like" + like);
      case "wider" ->
          rule.unless(
              site.elementBits(one) > site.elementBits(other), "something wider than" + like);
      case "no-narrower" ->
          rule.unless(
              site.elementBits(one) >= site.elementBits(other),
              "nothing narrower than the elements of" + like);
      case "larger" ->
          rule.unless(site.bits(one) > site.bits(other), "something larger than" + like);
      case "same-size" ->
          rule.unless(
              site.bits(one) == site.bits(other) && one.scalable() == other.scalable(),
              "the size of" + like);
      case "offset-for" -> {
        int bits = site.layout().indexBits((int) other.number());
        yield rule.unless(
            !other.pointer() || site.elementBits(one) == bits,
            "an offset of " + bits + " bits for" + like);
      }
      case "bits-of" ->
          parts(site, one, sources, site.bits(one), site.bits(other), "bits of " + other);
      case "lanes-of" ->
          parts(site, one, sources, Math.max(1, one.lanes()), other.lanes(), "lanes of " + other);
      default -> throw new IllegalStateException("no rule " + rule.name());
    };
  }

  private static boolean isPointer(LowLevelType type) {
    return type.pointer() && !type.isVector();
  }

  private static Optional<Breach> parts(
      GenericSite site, LowLevelType part, int count, long each, long whole, String unit) {
    return firstUnlike(site, part, 1, count + 1)
        .or(() -> addUp(each * count, whole, unit))
        .or(
            () ->
                count > 1 || !part.isVector()
                    ? Optional.empty()
                    : Optional.of(new Breach(-1, "at least two sources")));
  }

  private static Optional<Breach> split(GenericSite site, LowLevelType part, int source) {
    LowLevelType whole = site.type(source);
    if (whole == null) {
      return Optional.empty();
    }
    boolean fits = part.scalable() == whole.scalable() && (!part.isVector() || whole.isVector());
    return firstUnlike(site, part, 0, source)
        .or(() -> addUp(site.bits(part) * source, site.bits(whole), "bits of " + whole))
        .or(
            () ->
                fits
                    ? Optional.empty()
                    : Optional.of(new Breach(source, "something made of " + part)));
  }

  private static Optional<Breach> addUp(long total, long whole, String unit) {
    return total == whole
        ? Optional.empty()
        : Optional.of(
            new Breach(-1, "parts that add up to the " + whole + " " + unit + ", not to " + total));
  }

  private static Optional<Breach> firstUnlike(
      GenericSite site, LowLevelType model, int from, int to) {
    return IntStream.range(from, to)
        .filter(
            index ->
                site.instruction().operand(index) instanceof MachineOperand.Register
                    && !model.isLike(site.type(index)))
        .mapToObj(index -> new Breach(index, model + ", like the operands before it"))
        .findFirst();
  }
}
