package mirls.passes.fold.rewrite;

import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.legality.Legality;
import mirls.passes.fold.legality.RegisterFit;

/** Puts a value into an operand: directly, or by the first change of form that makes room. */
final class Substitution {
  private Substitution() {}

  /** Whether the operand now holds the value. */
  static boolean apply(Folding folding, Offering offering) {
    Arg use = offering.use();
    Inst reader = offering.reader();
    if (folding.gpu().classOf(reader.shape(), use.index()) == null) {
      folding.journal().refused(use, reader.opcode() + " keeps its registers");
      return false;
    }
    if (PackedHalves.apply(folding, offering) || ScalarMultiplyAdd.apply(folding, offering)) {
      return true;
    }
    Optional<String> objection = objection(folding, offering);
    if (objection.isEmpty()) {
      return commit(folding, offering, "");
    }
    folding.journal().refused(use, objection.get());
    return Untie.apply(folding, offering)
        || SetRegister.apply(folding, offering)
        || Commute.apply(folding, offering);
  }

  static Optional<String> objection(Folding folding, Offering offering) {
    Arg use = offering.use();
    if (!(offering.value() instanceof Datum.Of) && offering.reader().shape().isTied(use.index())) {
      return Optional.of(use.name() + " is tied to the result, so it must be a register");
    }
    return Legality.objection(use, offering.value(), folding.gpu());
  }

  /**
   * Delivers a legal value, unless the lanes that the move wrote may differ from those read.
   *
   * @param how what had to change first, as the end of a sentence
   */
  static boolean commit(Folding folding, Offering offering, String how) {
    Arg use = offering.use();
    if (offering.value() instanceof Datum.Of read && read.reg().isVirtual()) {
      Optional<String> doubt =
          Lanes.dependsOnExec(offering.move())
              ? Lanes.mayChangeBetween(offering.move(), offering.reader())
              : Optional.empty();
      if (doubt.isPresent()) {
        folding.journal().refused(use, doubt.get());
        if (!how.isEmpty()) {
          String words = offering.reader().opcode() + " is prepared for " + read + how;
          folding
              .journal()
              .changed(Journal.Topic.OPERAND, offering.reader(), words + ", but " + doubt.get());
        }
        return false;
      }
      RegisterFit.narrowed(use, read, folding.gpu()).ifPresent(read.reg()::setClass);
    }
    offering.deliver();
    folding.journal().folded(use, offering.outcome() + how);
    return true;
  }
}
