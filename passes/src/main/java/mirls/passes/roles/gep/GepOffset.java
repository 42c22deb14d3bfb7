package mirls.passes.roles.gep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Type;
import mirls.passes.types.Constants;
import mirls.passes.types.Types;

/** The byte offset of a GEP as a sum: a term for each variable index, and a constant. */
public final class GepOffset {
  private final int indexBits;
  private final List<String> terms = new ArrayList<>();
  private BigInteger constant = BigInteger.ZERO;
  private boolean known = true;

  public GepOffset(Gep gep, Types types) {
    Type base = types.normal(gep.operation().operands().get(0).type()).scalar();
    int space = base instanceof Type.Pointer pointer ? pointer.addressSpace() : 0;
    this.indexBits = Math.max(1, types.sizes().layout().indexBits(space));
  }

  /** The offset of a sound GEP whose indices are all constant. */
  public static Optional<BigInteger> constant(Gep gep, Types types) {
    GepOffset offset = new GepOffset(gep, types);
    gep.steps().forEach(step -> offset.add(step, ""));
    boolean complete = gep.isLast(gep.steps().size());
    return complete && offset.known && offset.terms.isEmpty()
        ? Optional.of(offset.constant)
        : Optional.empty();
  }

  /** Adds a step whose index is written as given. */
  void add(Gep.Step step, String index) {
    known &= step.bytes().isPresent();
    BigInteger bytes = BigInteger.valueOf(step.bytes().orElse(0));
    Optional<BigInteger> times =
        step.kind() == Gep.Kind.FIELD ? Optional.of(BigInteger.ONE) : step.constant();
    BigInteger factor = Constants.wrap(bytes.multiply(times.orElse(BigInteger.ONE)), indexBits);
    if (times.isPresent() && !step.scalable()) {
      constant = Constants.wrap(constant.add(factor), indexBits);
    } else if (factor.signum() != 0) {
      List<String> factors = new ArrayList<>();
      if (!factor.equals(BigInteger.ONE)) {
        factors.add(factor.toString());
      }
      if (step.scalable()) {
        factors.add("vscale");
      }
      if (times.isEmpty()) {
        factors.add(index);
      }
      terms.add(String.join("*", factors));
    }
  }

  boolean isKnown() {
    return known;
  }

  /** Such as {@code 4*%i + 8}. */
  @Override
  public String toString() {
    List<String> all = new ArrayList<>(terms);
    if (constant.signum() != 0 || all.isEmpty()) {
      all.add(constant.toString());
    }
    return String.join(" + ", all).replace("+ -", "- ");
  }

  /** Such as {@code base + 4*%i + 8}. */
  String fromBase() {
    return ("base + " + this).replace("+ -", "- ");
  }
}
