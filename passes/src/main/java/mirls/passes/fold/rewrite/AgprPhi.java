package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.RegisterClass;

/**
 * Has a PHI merge values in AGPRs, where an input was only copied out of them for it.
 *
 * <pre>
 * before: %1:vgpr_32 = COPY %0:agpr_32;  ...  %2:vgpr_32 = PHI %1, %bb.0
 * after:  %3:agpr_32 = PHI %0, %bb.0;  %2:vgpr_32 = COPY %3
 * </pre>
 */
final class AgprPhi {
  private AgprPhi() {}

  static boolean apply(Folding folding, Inst phi) {
    if (!phi.is("PHI") || !phi.result().isVgpr() || phi.result().definition() == null) {
      return false;
    }
    List<Arg> inputs = phi.asPhi().values();
    RegisterClass agprs = null;
    for (Arg input : inputs) {
      Inst producer = Moves.producer(input);
      if (producer == null
          || producer.shape().isOpaque()
          || producer.shape().is(OpcodeFlag.TERMINATOR)) {
        return false;
      }
      RegisterClass own = beforeCopies(input).map(Datum.Of::registerClass).orElse(null);
      if (own != null && agprs != null && !agprs.includes(own)) {
        return false;
      }
      agprs = own == null ? agprs : own;
    }
    if (agprs == null) {
      return false;
    }
    for (Arg input : inputs) {
      Datum.Of read = beforeCopies(input).orElse(null);
      read = read != null ? read : moveIn(folding, input, agprs);
      read.reg().extendLife();
      input.set(read);
    }
    Reg result = phi.result();
    Datum.Of merged = new Datum.Of(folding.draft().newRegister(agprs));
    phi.destination().set(merged);
    folding.insertMove(phi.block(), phi.block().placeAfter(phi), phi, result, "COPY", merged);
    folding
        .journal()
        .changed(Journal.Topic.AGPR, phi, "the PHI for " + result + " merges its inputs in AGPRs");
    return true;
  }

  /** What a register is a plain copy of. */
  static Optional<Datum.Of> copiedFrom(Reg reg) {
    Inst producer = reg.definition();
    Arg copied = producer == null ? null : producer.copied();
    return copied != null && copied.datum() instanceof Datum.Of read && read.reg().isSingleValued()
        ? Optional.of(read)
        : Optional.empty();
  }

  /** The AGPRs that an input was copied from, directly or by way of a whole tuple. */
  private static Optional<Datum.Of> beforeCopies(Arg input) {
    if (!(input.datum() instanceof Datum.Of read) || read.part() != null) {
      return Optional.empty();
    }
    return copiedFrom(read.reg())
        .flatMap(
            near ->
                near.reg().isAgpr()
                    ? Optional.of(near)
                    : copiedFrom(near.reg())
                        .filter(far -> far.part() == null && far.reg().isAgpr())
                        .map(far -> new Datum.Of(far.reg(), near.part())));
  }

  private static Datum.Of moveIn(Folding folding, Arg input, RegisterClass agprs) {
    Datum.Of read = (Datum.Of) input.datum();
    Inst producer = Objects.requireNonNull(read.reg().definition());
    // A COPY would be folded into one from the SGPR, and that takes a VGPR of its own on gfx908.
    boolean keepsVgpr =
        agprs.name().equals("agpr_32")
            && !folding.gpu().hasGeneralAgprs()
            && !read.reg().hasOneUse()
            && copiedFrom(read.reg()).filter(from -> from.reg().isScalar()).isPresent();
    Reg moved = folding.draft().newRegister(agprs);
    String opcode = keepsVgpr ? "V_ACCVGPR_WRITE_B32_e64" : "COPY";
    folding.insertMove(
        producer.block(),
        producer.block().placeAfter(producer),
        input.owner(),
        moved,
        opcode,
        read);
    return new Datum.Of(moved);
  }
}
