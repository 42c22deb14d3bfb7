package mirls.passes.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.rewrite.Folding;
import mirls.passes.fold.rewrite.Journal;
import mirls.passes.scope.MirScope;

/** Says in the hover what the pass makes of an operand or an instruction, or why nothing. */
final class FoldNotes {
  private static final int MOST_READERS = 3;

  private FoldNotes() {}

  static List<String> at(MirScope scope, int offset) {
    return OperandPlace.at(scope, offset)
        .map(cursor -> Forecast.of(scope).perCpu(run -> note(run, cursor)))
        .orElse(List.of())
        .stream()
        .map(note -> "si-fold-operands: " + note)
        .toList();
  }

  private static Optional<String> note(Folding run, OperandPlace cursor) {
    Journal journal = run.journal();
    Optional<Arg> arg = cursor.arg(run.draft());
    if (arg.isPresent()) {
      return journal.verdict(arg.get());
    }
    Inst inst = cursor.inst(run.draft());
    List<String> parts = new ArrayList<>();
    journal.steps().stream()
        .filter(step -> step.subject().equals(inst))
        .findFirst()
        .map(Journal.Step::summary)
        .or(() -> journal.reason(inst))
        .ifPresent(parts::add);
    journal.obstacle(inst).ifPresent(parts::add);
    parts.addAll(remainingReaders(journal, inst));
    return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", parts));
  }

  /** Why a move has to stay. */
  private static List<String> remainingReaders(Journal journal, Inst inst) {
    if (inst.isErased() || inst.shape().defCount() != 1) {
      return List.of();
    }
    return inst.result().uses().stream()
        .flatMap(
            use ->
                journal
                    .refusal(use)
                    .map(why -> use.owner().site().opcode() + " keeps " + use + ": " + why)
                    .stream())
        .distinct()
        .limit(MOST_READERS)
        .toList();
  }
}
