package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mirls.grammar.mir.RegisterFlag;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.legality.Legality;
import mirls.passes.tables.RegisterClass;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a tuple in AGPRs when its pieces come from there and its one reader takes them.
 *
 * <pre>
 * before: %1:vgpr_32 = COPY %0:agpr_32;  %2:vreg_64 = REG_SEQUENCE %1, ...;  store %2
 * after:  %3:areg_64 = REG_SEQUENCE %0, ...;  store %3
 * </pre>
 */
final class AgprSequence {
  private AgprSequence() {}

  static boolean apply(Folding folding, Inst sequence) {
    Gpu gpu = folding.gpu();
    if (!sequence.is("REG_SEQUENCE") || !gpu.hasGeneralAgprs()) {
      return false;
    }
    List<Arg> inputs = sequence.asSequence().values();
    List<Datum.Of> pieces = inputs.stream().flatMap(input -> inAgprs(input).stream()).toList();
    if (pieces.size() < inputs.size() || !SequenceReaders.isHomogeneous(inputs)) {
      return false;
    }
    Arg use = finalUse(sequence.result());
    if (use == null
        || !(use.datum() instanceof Datum.Of read)
        || !Classes.isVgprOrAgpr(gpu.classOf(use.owner().shape(), use.index()))) {
      return false;
    }
    Optional<RegisterClass> agprs =
        Optional.ofNullable(read.registerClass()).flatMap(gpu::agprsLike);
    if (agprs.isEmpty()) {
      return false;
    }
    Datum.Of tuple = new Datum.Of(folding.draft().newRegister(agprs.get()));
    if (Legality.objection(use, tuple, gpu).isPresent()) {
      return false;
    }
    Inst rebuilt = folding.draft().insert(sequence.block(), sequence, sequence);
    pieces.forEach(piece -> piece.reg().extendLife());
    rebuilt.becomeSequence(
        sequence,
        rebuilt.newArg(tuple, RegisterFlag.DEF),
        pieces.stream().map(rebuilt::newArg).toList());
    use.set(tuple);
    String words =
        use.owner().opcode() + " takes the pieces of " + sequence.result() + " straight from AGPRs";
    Stream.of(use.owner(), rebuilt)
        .forEach(it -> folding.journal().changed(Journal.Topic.AGPR, it, words));
    DeadMoves.erase(folding, sequence);
    return true;
  }

  /** Where in AGPRs the value of an input is, if it is there. */
  private static Optional<Datum.Of> inAgprs(Arg input) {
    Arg origin = Moves.origin(input);
    if (!(origin.datum() instanceof Datum.Of read) || !read.reg().isSingleValued()) {
      return Optional.empty();
    }
    if (read.reg().isAgpr()) {
      return Optional.of(read);
    }
    return AgprPhi.copiedFrom(read.reg())
        .filter(from -> from.part() == null && from.reg().isAgpr())
        .map(from -> new Datum.Of(from.reg(), read.part()));
  }

  /** The one operand that reads all of a VGPR tuple, at the end of any copies. */
  private static @Nullable Arg finalUse(Reg tuple) {
    Reg reg = tuple;
    while (reg.isVgpr() && reg.definition() != null && reg.hasOneUse()) {
      Arg use = reg.uses().get(0);
      if (use.part() != null || use.has(RegisterFlag.IMPLICIT)) {
        return null;
      }
      if (!use.owner().is("COPY")) {
        return use;
      }
      reg = use.owner().result();
    }
    return null;
  }
}
