package mirls.passes.fold.rewrite;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.PhysicalRegister;

/**
 * Offers the source of a move to each reader of its result.
 *
 * <pre>
 * before: %0 = S_MOV_B32 64;  %2 = V_ADD_F32_e32 %0, %1
 * after:  %2 = V_ADD_F32_e32 64, %1
 * </pre>
 */
final class Propagation {
  private final Folding folding;
  private final Arg source;

  /** Those that took an immediate, and so may now have a known result. */
  private final Set<Inst> takers = new LinkedHashSet<>();

  private final Set<Inst> sequencesSeen = new HashSet<>();

  private Propagation(Folding folding, Arg source) {
    this.folding = folding;
    this.source = source;
  }

  static void from(Folding folding, Arg source) {
    Inst move = source.owner();
    Reg result = move.result();
    Optional<String> obstacle = obstacle(source);
    if (obstacle.isPresent()) {
      result.uses().forEach(use -> folding.journal().refused(use, obstacle.get()));
      return;
    }
    int before = folding.journal().pendingEffects();
    HalfReads.widenScalarCopy(folding, source);
    if (AgprCopy.apply(folding, move)) {
      return;
    }
    new Propagation(folding, source).run(result);
    DeadMoves.erase(folding, move);
    if (folding.journal().pendingEffects() == before) {
      FrameArithmetic.apply(folding, source);
    }
  }

  private static Optional<String> obstacle(Arg source) {
    Reg result = source.owner().result();
    if (result.definition() == null) {
      return Optional.of(result + " has no class, or more than one definition");
    }
    if (source.datum() instanceof Datum.Of read && !read.reg().isSingleValued()) {
      PhysicalRegister physical = read.reg().physical();
      return physical != null && physical.isConstant()
          ? Optional.empty()
          : Optional.of(result + " is a copy of " + read + ", which may change before it is read");
    }
    return source.datum() instanceof Datum.Verbatim
        ? Optional.of("only immediates, frame indices, globals and registers do")
        : Optional.empty();
  }

  private void run(Reg result) {
    if (source.datum() instanceof Datum.Imm) {
      Set<Inst> readers = new LinkedHashSet<>();
      result.uses().forEach(use -> readers.add(use.owner()));
      readers.forEach(this::simplify);
    }
    for (Arg use : result.uses()) {
      if (use.index() >= 0 && result.equals(use.reg())) {
        valueFor(use).ifPresentOrElse(value -> offer(use, value), () -> refusePart(use));
      }
    }
    takers.forEach(this::simplify);
  }

  private void simplify(Inst inst) {
    BitOperations.apply(folding, inst);
  }

  private Optional<? extends Datum> valueFor(Arg use) {
    if (source.datum() instanceof Datum.Imm imm) {
      return imm.part(use.part());
    }
    return use.part() == null || HalfReads.readsScalarHalf(use, source.datum())
        ? Optional.of(source.datum())
        : Optional.empty();
  }

  private void refusePart(Arg use) {
    folding.journal().refused(use, "it reads only a part of " + source);
  }

  private void offer(Arg use, Datum value) {
    Inst reader = use.owner();
    Optional<String> bar = bar(use);
    if (bar.isPresent()) {
      folding.journal().refused(use, bar.get());
    } else if (reader.is("REG_SEQUENCE")) {
      throughSequence(use, value);
    } else {
      place(new Offering(source, use, value));
    }
  }

  /** What rules out any fold. */
  private static Optional<String> bar(Arg use) {
    Shape shape = use.owner().shape();
    if (use.has(RegisterFlag.IMPLICIT)) {
      return Optional.of("implicit operand");
    }
    if (shape.isOpaque()) {
      return Optional.of("the instruction is in a bundle, unknown or malformed");
    }
    if (shape.is(AmdgpuOpcodes.Kind.SDWA)) {
      return Optional.of("an SDWA instruction keeps its registers");
    }
    return shape.is(OpcodeFlag.VARIADIC) && !use.owner().is("REG_SEQUENCE")
        ? Optional.of(shape + " keeps its registers")
        : Optional.empty();
  }

  private void throughSequence(Arg input, Datum value) {
    Inst sequence = input.owner();
    folding
        .journal()
        .refused(input, "a REG_SEQUENCE keeps its registers, though its readers may take " + value);
    if (sequence.result().definition() == null || !sequencesSeen.add(sequence)) {
      return;
    }
    SequenceReaders.Reach reach = SequenceReaders.of(folding, sequence);
    for (Arg use : reach.uses()) {
      if (use.index() >= 0 && use.reg() != null && bar(use).isEmpty()) {
        reach
            .splatFor(use)
            .ifPresentOrElse(
                splat -> place(new Offering(source, use, splat)),
                () -> reach.objection(use).ifPresent(why -> folding.journal().refused(use, why)));
      }
    }
    // One move may fill several places of the sequence.
    for (Arg piece : sequence.asSequence().values()) {
      if (source.owner().result().equals(piece.reg())) {
        valueFor(piece).ifPresent(it -> toReadersOf(piece, it, reach));
      }
    }
  }

  private void toReadersOf(Arg piece, Datum value, SequenceReaders.Reach reach) {
    for (Arg use : reach.readersOf(piece)) {
      if (!(value instanceof Datum.Of) || HalfReads.readsScalarHalf(use, value)) {
        offer(use, value);
      }
    }
  }

  private void place(Offering offering) {
    Inst reader = offering.use().owner();
    boolean special =
        FrameAddress.apply(folding, offering)
            || CopyToMove.apply(folding, offering)
            || CopyChain.apply(folding, offering)
            || LaneRead.apply(folding, offering);
    if (!special
        && Substitution.apply(folding, offering)
        && offering.value() instanceof Datum.Imm) {
      takers.add(reader);
    }
  }
}
