package mirls.passes.fold;

import java.util.List;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.scope.MirScope;

/** Decodes in the hover the constants among the sources of an instruction. */
final class ValueNotes {
  private ValueNotes() {}

  static List<String> at(MirScope scope, int offset) {
    Arg arg =
        OperandPlace.at(scope, offset)
            .filter(it -> it.isOnNumber(scope))
            .flatMap(it -> it.arg(Draft.of(scope)))
            .orElse(null);
    if (arg == null || !(arg.datum() instanceof Datum.Imm imm)) {
      return List.of();
    }
    if (arg.accepted().isSource() || arg.accepted().takes() == AcceptedConstants.Takes.LITERAL) {
      List<Gpu> gpus = Gpu.among(scope.subtargets());
      return Forecast.perCpu(
          gpus, index -> Optional.of(constant(imm.value(), arg.accepted(), gpus.get(index))));
    }
    return List.of();
  }

  private static String constant(long value, AcceptedConstants accepted, Gpu gpu) {
    boolean inline = accepted.isSource() && accepted.format().isInline(value, gpu);
    return Readings.of(value, accepted.format())
        + (inline ? ", an inline constant" : ", a literal");
  }
}
