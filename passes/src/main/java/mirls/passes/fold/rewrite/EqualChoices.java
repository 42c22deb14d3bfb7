package mirls.passes.fold.rewrite;

import java.util.Optional;
import java.util.Set;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;

/**
 * A choice between equal values is a copy.
 *
 * <pre>
 * before: %2 = V_CNDMASK_B32_e64 0, %0, 0, %0, %1
 * after:  %2 = COPY %0
 * </pre>
 */
final class EqualChoices {
  private static final Set<String> CHOICES =
      Set.of("V_CNDMASK_B32_e32", "V_CNDMASK_B32_e64", "V_CNDMASK_B64_PSEUDO");

  private EqualChoices() {}

  static void apply(Folding folding, Inst inst) {
    if (!CHOICES.contains(inst.opcode())) {
      return;
    }
    Arg first = inst.arg("src0");
    Arg second = inst.arg("src1");
    Optional<Datum.Imm> constant = Moves.constant(first);
    if (!first.datum().equals(second.datum())
        && (constant.isEmpty() || !constant.equals(Moves.constant(second)))) {
      return;
    }
    if (inst.field("src0_modifiers") != 0 || inst.field("src1_modifiers") != 0) {
      folding.journal().blocked(inst, "its sources are equal, but one has a modifier");
      return;
    }
    String opcode = inst.opcode();
    Moves.reduce(folding, inst, first, true);
    String words =
        "both choices are equal, so " + opcode + " becomes " + inst.opcode() + " " + first;
    folding.journal().changed(Journal.Topic.SIMPLIFY, inst, words);
  }
}
