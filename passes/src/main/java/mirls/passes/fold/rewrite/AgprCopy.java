package mirls.passes.fold.rewrite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.NumberFormat;
import mirls.passes.tables.RegisterClass;

/**
 * Builds a tuple of AGPRs from its pieces, rather than copying one that was built elsewhere.
 *
 * <pre>
 * before: %0 = V_MOV_B32_e32 0;  %1 = REG_SEQUENCE %0, sub0, %0, sub1;  %2:areg_64 = COPY %1
 * after:  %3 = V_ACCVGPR_WRITE_B32_e64 0;  %4 = ...;  %2 = REG_SEQUENCE %3, sub0, %4, sub1
 * </pre>
 */
final class AgprCopy {
  private AgprCopy() {}

  static boolean apply(Folding folding, Inst copy) {
    Arg source = copy.copied();
    if (source == null || !copy.result().isAgpr() || source.part() != null) {
      return false;
    }
    Inst sequence = Moves.producer(source);
    RegisterClass tuple = copy.result().registerClass();
    if (sequence == null || tuple == null || !sequence.is("REG_SEQUENCE")) {
      return false;
    }
    List<Arg> inputs = sequence.asSequence().values();
    if (inputs.stream()
            .anyMatch(it -> !(it.datum() instanceof Datum.Of read && read.reg().isSingleValued()))
        || inputs.stream().noneMatch(input -> gains(folding, input, tuple))) {
      return false;
    }
    Map<Datum, Reg> copied = new HashMap<>();
    List<Arg> pieces = inputs.stream().map(it -> piece(folding, copy, it, tuple, copied)).toList();
    copy.becomeSequence(sequence, copy.destination(), pieces);
    String words =
        "the COPY to "
            + copy.result()
            + " becomes a REG_SEQUENCE of the pieces of "
            + sequence.result();
    folding.journal().changed(Journal.Topic.AGPR, copy, words);
    return true;
  }

  /** Whether a piece is a constant to write directly, or comes from outside the AGPRs. */
  private static boolean gains(Folding folding, Arg input, RegisterClass tuple) {
    if (input.part() != null) {
      return false;
    }
    Reg from = Optional.ofNullable(Moves.origin(input).reg()).orElse(input.reg());
    RegisterClass own = from == null ? null : from.registerClass();
    return inlineWord(folding, input, tuple).isPresent()
        || own == null
        || Classes.narrow(tuple, input.place(), own).isEmpty();
  }

  private static Optional<Datum> inlineWord(Folding folding, Arg input, RegisterClass tuple) {
    return Moves.origin(input).datum() instanceof Datum.Imm imm
            && NumberFormat.INT32.isInline(imm.value(), folding.gpu())
            && Classes.narrow(tuple, input.place(), folding.gpu().registerClass("agpr_32"))
                .isPresent()
        ? Optional.of(imm)
        : Optional.empty();
  }

  private static Arg piece(
      Folding folding, Inst copy, Arg input, RegisterClass tuple, Map<Datum, Reg> copied) {
    Optional<Datum> constant = inlineWord(folding, input, tuple);
    if (constant.isPresent()) {
      Reg word = folding.draft().newRegister(folding.gpu().registerClass("agpr_32"));
      folding.insertMove(copy.block(), copy, copy, word, "V_ACCVGPR_WRITE_B32_e64", constant.get());
      return copy.newArg(new Datum.Of(word));
    }
    Datum.Of read = (Datum.Of) input.datum();
    RegisterClass own = read.registerClass();
    RegisterClass between = Classes.ofPart(input.owner().result().registerClass(), input.place());
    if (between == null || own == null || between.includes(own)) {
      return copy.newArg(read).readLike(input);
    }
    // An SGPR reaches an AGPR by way of a VGPR, which all its places can share.
    Reg stop = copied.get(read);
    if (stop == null) {
      stop = folding.draft().newRegister(between);
      folding.insertMove(copy.block(), copy, copy, stop, "COPY", read).readLike(input);
      copied.put(read, stop);
    }
    return copy.newArg(new Datum.Of(stop));
  }
}
