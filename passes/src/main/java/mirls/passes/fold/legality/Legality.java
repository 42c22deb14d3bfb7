package mirls.passes.fold.legality;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.NumberFormat;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;

/** The one check that every rewrite asks before it puts a value into an operand. */
public final class Legality {
  private Legality() {}

  /** Why the operand cannot hold the value while the others stay as they are; empty if it can. */
  public static Optional<String> objection(Arg arg, Datum datum, Gpu gpu) {
    if (datum instanceof Datum.Of read) {
      return RegisterFit.objection(arg, read, gpu)
          .or(
              () ->
                  Costs.ridesTheBus(read.reg(), gpu)
                      ? crowding(arg, datum, gpu)
                      : Optional.empty());
    }
    boolean inline = Costs.isInline(datum, arg.accepted(), gpu);
    if (arg.accepted().takes() == AcceptedConstants.Takes.REGISTER
        || (arg.accepted().takes() == AcceptedConstants.Takes.FIELD
            && gpu.classOf(arg.owner().shape(), arg.index()) != null)) {
      return Optional.of(RegisterFit.expectation(arg, gpu));
    }
    return width(arg, datum, gpu)
        .or(() -> inline ? inlineErratum(arg, gpu) : literal(arg, datum, gpu));
  }

  private static Optional<String> inlineErratum(Arg arg, Gpu gpu) {
    Shape shape = arg.owner().shape();
    boolean accumulator =
        shape.is(AmdgpuOpcodes.Kind.MAI)
            && arg.index() == shape.indexOf("src2")
            && gpu.has("mfma-inline-literal-bug");
    boolean scalarHalf =
        shape.name().startsWith("V_S_")
            && arg.accepted().format() == NumberFormat.FP16
            && !gpu.has("gfx1250-insts");
    return accumulator || scalarHalf
        ? Optional.of(gpu.name() + " misreads an inline constant in " + arg.name() + " of " + shape)
        : Optional.empty();
  }

  private static Optional<String> literal(Arg arg, Datum datum, Gpu gpu) {
    if (!gpu.takesLiteralsIn(arg.owner().shape())) {
      return Optional.of(Costs.noLiteralIn(datum, gpu));
    }
    if (arg.accepted().takes() == AcceptedConstants.Takes.INLINE) {
      return Optional.of(Costs.inlineOnly(datum, arg));
    }
    // The lowering of a scalar instruction expects one frame index at most.
    boolean mayRepeat = !datum.isFrameIndex() || !arg.owner().shape().is(AmdgpuOpcodes.Kind.SALU);
    for (Arg other : arg.owner().explicitArgs()) {
      if (!other.equals(arg)
          && Costs.isLiteral(other, gpu)
          && !(mayRepeat && other.datum().equals(datum))) {
        return Optional.of(Costs.literalTaken(datum, other.datum()));
      }
    }
    return crowding(arg, datum, gpu);
  }

  /** A literal has 32 bits, which a 64-bit operand has to widen. */
  private static Optional<String> width(Arg arg, Datum datum, Gpu gpu) {
    NumberFormat format = arg.accepted().format();
    if (!(datum instanceof Datum.Imm imm)
        || arg.accepted().takes() != AcceptedConstants.Takes.ANY
        || format.bits() < Long.SIZE) {
      return Optional.empty();
    }
    long value = imm.value();
    if (format == NumberFormat.V2FP32 && gpu.has("gfx12-insts") && value >> 32 != (int) value) {
      return Optional.of(gpu.name() + " gives both floats the low half of " + datum);
    }
    if (NumberFormat.INT64.isInline(value, gpu)) {
      return Optional.empty();
    }
    boolean hasLongLiteral =
        gpu.has("64-bit-literals") && arg.owner().shape().opcode().orElseThrow().size() == 4;
    if (format == NumberFormat.FP64) {
      return (int) value == 0 || hasLongLiteral
          ? Optional.empty()
          : Optional.of(
              "a literal is the high half of a double, and the low half of " + datum + " is not 0");
    }
    if (value == (int) value || value >>> 32 == 0) {
      return (int) value >= 0
          ? Optional.empty()
          : Optional.of(
              datum + " has bit 31 set, so its value depends on how the literal is extended");
    }
    return hasLongLiteral
        ? Optional.empty()
        : Optional.of(datum + " does not fit a 32-bit literal");
  }

  /** For a value that needs a place on the constant bus. */
  private static Optional<String> crowding(Arg arg, Datum datum, Gpu gpu) {
    Inst inst = arg.owner();
    if (!inst.shape().is(AmdgpuOpcodes.Kind.VALU)) {
      return Optional.empty();
    }
    Set<Datum> holders = new LinkedHashSet<>();
    for (Arg other : inst.args()) {
      if (!other.equals(arg) && (Costs.isScalarRead(other, gpu) || Costs.isLiteral(other, gpu))) {
        holders.add(other.datum());
      }
    }
    holders.remove(datum);
    int places = gpu.busPlaces(inst.shape());
    return holders.size() < places
        ? Optional.empty()
        : Optional.of(Costs.busTaken(holders, places, gpu));
  }
}
