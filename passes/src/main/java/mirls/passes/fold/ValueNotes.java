package mirls.passes.fold;

import java.util.List;
import java.util.Optional;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Draft;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.gpu.Shape;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.AmdgpuOpcodes;

/** Decodes in the hover the numbers of an instruction: constants, modifiers, clamp and omod. */
final class ValueNotes {
  private static final List<String> OUTPUT_SCALES =
      List.of(
          "the result is not scaled",
          "the result is multiplied by 2",
          "the result is multiplied by 4",
          "the result is halved");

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
    return field(arg, imm.value()).stream().toList();
  }

  private static String constant(long value, AcceptedConstants accepted, Gpu gpu) {
    boolean inline = accepted.isSource() && accepted.format().isInline(value, gpu);
    return Readings.of(value, accepted.format())
        + (inline ? ", an inline constant" : ", a literal");
  }

  private static Optional<String> field(Arg arg, long value) {
    Shape shape = arg.owner().shape();
    String name = arg.name();
    if (name.endsWith("_modifiers")) {
      return Optional.of(SourceModifiers.describe(shape, name.replace("_modifiers", ""), value));
    }
    if (name.equals("omod") && value >= 0 && value < OUTPUT_SCALES.size()) {
      return Optional.of(OUTPUT_SCALES.get((int) value));
    }
    if (!name.equals("clamp")) {
      return Optional.empty();
    }
    if (value == 0) {
      return Optional.of("the result is not clamped");
    }
    if (shape.name().startsWith("V_CMP")) {
      return Optional.of("a NaN input raises an exception");
    }
    return Optional.of(
        shape.is(AmdgpuOpcodes.Kind.FP_CLAMP)
            ? "the result is clamped to [0.0, 1.0]"
            : "the result saturates");
  }
}
