package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.NumberFormat;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.fold.legality.RegisterFit;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.RegisterClass;
import org.jspecify.annotations.Nullable;

/**
 * Turns a copy of a constant into the move that suits its destination.
 *
 * <pre>
 * before: %0:sreg_32 = S_MOV_B32 0;  %1:vgpr_32 = COPY %0
 * after:  %1:vgpr_32 = V_MOV_B32_e32 0, implicit $exec
 * </pre>
 */
final class CopyToMove {
  private static final String PAIR_OF_INLINES = "AV_MOV_B64_IMM_PSEUDO";
  private static final String ONE_INLINE = "AV_MOV_B32_IMM_PSEUDO";
  private static final List<String> MOVES =
      List.of(
          "S_MOV_B32",
          "V_MOV_B32_e32",
          "S_MOV_B64",
          "V_MOV_B64_PSEUDO",
          Moves.HALF_MOVE,
          "V_ACCVGPR_WRITE_B32_e64",
          ONE_INLINE,
          PAIR_OF_INLINES);

  private CopyToMove() {}

  /** Whether the offering is one of a constant to a copy, whatever came of it. */
  static boolean apply(Folding folding, Offering offering) {
    if (!offering.reader().is("COPY")
        || offering.value() instanceof Datum.Of
        || !(offering.use().datum() instanceof Datum.Of read)) {
      return false;
    }
    convert(folding, offering, read)
        .ifPresent(why -> folding.journal().refused(offering.use(), why));
    return true;
  }

  private static Optional<String> convert(Folding folding, Offering offering, Datum.Of read) {
    Inst copy = offering.reader();
    PhysicalRegister physical = copy.result().physical();
    RegisterClass from = read.reg().registerClass();
    if (physical != null && from != null && from.contains(physical)) {
      return Optional.of(
          "a copy to " + physical + " within its class is left to the register coalescer");
    }
    Shape move = moveTo(copy.destination(), folding.gpu());
    if (move == null) {
      return Optional.of("no one move writes a constant to " + copy.destination());
    }
    if (!holds(move, offering.value(), folding.gpu())) {
      return Optional.of(
          move + " takes only inline constants, and " + offering.value() + " is none");
    }
    List<Arg> asCopy = copy.args();
    rebuild(folding, copy, move, offering.use());
    Optional<String> objection =
        move.name().equals(PAIR_OF_INLINES) ? Optional.empty() : settle(folding, offering, read);
    if (objection.isPresent()) {
      copy.become(folding.gpu().shape("COPY"), asCopy);
      return objection;
    }
    if (move.name().equals(PAIR_OF_INLINES)
        || Substitution.objection(folding, offering).isEmpty()) {
      offering.deliver();
    }
    String words = "the COPY to " + copy.destination() + " becomes " + move + " " + offering.use();
    folding.journal().folded(offering.use(), words);
    return Optional.empty();
  }

  /** Makes sure that the move is right even if it has to go on reading the register. */
  private static Optional<String> settle(Folding folding, Offering offering, Datum.Of read) {
    Arg use = offering.use();
    Optional<RegisterClass> narrowed = RegisterFit.narrowed(use, read, folding.gpu());
    Optional<String> asRegister = RegisterFit.objection(use, read, folding.gpu());
    if (narrowed.isEmpty()) {
      return asRegister;
    }
    Optional<String> asConstant = Substitution.objection(folding, offering);
    if (asRegister.isPresent() && asConstant.isPresent()) {
      folding
          .journal()
          .llvmOverreaches(
              use.owner(),
              folding.gpu().tables()
                  + " turns this copy into %s %s, which its verifier rejects: %s"
                      .formatted(use.owner().opcode(), read, asRegister.get()));
      return asConstant;
    }
    read.reg().setClass(narrowed.get());
    return Optional.empty();
  }

  private static @Nullable Shape moveTo(Arg destination, Gpu gpu) {
    Reg reg = Objects.requireNonNull(destination.reg());
    for (String name : MOVES) {
      RegisterClass written = gpu.classOf(gpu.shape(name), destination.index());
      PhysicalRegister physical = reg.physical();
      RegisterClass own = reg.registerClass();
      if (written != null
          && destination.part() == null
          && (physical != null
              ? written.contains(physical)
              : own != null && written.includes(own))) {
        return gpu.shape(name);
      }
    }
    return null;
  }

  private static boolean holds(Shape move, Datum value, Gpu gpu) {
    boolean pair = move.name().equals(PAIR_OF_INLINES);
    if (!pair && !move.name().equals(ONE_INLINE)) {
      return true;
    }
    return value instanceof Datum.Imm imm
        && NumberFormat.INT32.isInline(imm.value(), gpu)
        && (!pair || NumberFormat.INT32.isInline(imm.value() >> 32, gpu));
  }

  private static void rebuild(Folding folding, Inst copy, Shape move, Arg use) {
    Datum none = new Datum.Imm(0);
    List<Arg> args =
        move.name().equals(Moves.HALF_MOVE)
            ? List.of(copy.destination(), copy.newArg(none), use, copy.newArg(none))
            : List.of(copy.destination(), use);
    folding.draft().rebuild(copy, move.name(), args);
  }
}
