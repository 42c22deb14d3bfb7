package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.gpu.NumberFormat;

/**
 * Moves a multiplication by 2, 4 or 0.5 to the omod of the instruction that makes its input.
 *
 * <pre>
 * before: %2 = V_ADD_F32_e64 0, %0, 0, %1, 0, 0;  %3 = nsz V_ADD_F32_e64 0, %2, 0, %2, 0, 0
 * after:  %2 = V_ADD_F32_e64 0, %0, 0, %1, 0, 1
 * </pre>
 */
final class OutputScale {
  /** The patterns of 2, 4 and 0.5, which are omod 1, 2 and 3. */
  private static final Map<NumberFormat, List<Long>> FACTORS =
      Map.of(
          NumberFormat.FP16, List.of(0x4000L, 0x4400L, 0x3800L),
          NumberFormat.FP32, List.of(0x40000000L, 0x40800000L, 0x3F000000L),
          NumberFormat.FP64, Stream.of(2.0, 4.0, 0.5).map(Double::doubleToLongBits).toList());

  private static final Set<String> PRODUCTS = forms("V_MUL_");
  private static final Set<String> SUMS = forms("V_ADD_");

  private final Folding folding;
  private final boolean ieee;
  private final boolean ignoresZeroSigns;
  private final boolean keepsSingleDenormals;
  private final boolean keepsOtherDenormals;

  OutputScale(Folding folding) {
    this.folding = folding;
    ieee = !folding.info("mode", "ieee").equals("false");
    ignoresZeroSigns = folding.info("noSignedZerosFPMath").equals("true");
    keepsSingleDenormals = !folding.info("mode", "fp32-output-denormals").equals("false");
    keepsOtherDenormals = !folding.info("mode", "fp64-fp16-output-denormals").equals("false");
  }

  private static Set<String> forms(String operation) {
    return Stream.of("F16", "F16_t16", "F16_fake16", "F32", "F64", "F64_pseudo")
        .map(type -> operation + type + "_e64")
        .collect(Collectors.toUnmodifiableSet());
  }

  boolean apply(Inst inst) {
    if (SUMS.contains(inst.opcode())) {
      return inst.arg("src0").datum().equals(inst.arg("src1").datum())
          && scale(inst.arg("src0"), 1);
    }
    if (!PRODUCTS.contains(inst.opcode())) {
      return false;
    }
    boolean factorIsFirst = inst.arg("src0").reg() == null;
    int omod = omodFor(inst.arg(factorIsFirst ? "src0" : "src1"));
    return omod != 0 && scale(inst.arg(factorIsFirst ? "src1" : "src0"), omod);
  }

  private static int omodFor(Arg factor) {
    NumberFormat format = factor.accepted().format();
    long mask = -1L >>> (Long.SIZE - format.bits());
    return factor.datum() instanceof Datum.Imm imm
        ? FACTORS.getOrDefault(format, List.of()).indexOf(imm.value() & mask) + 1
        : 0;
  }

  private boolean scale(Arg input, int omod) {
    Inst consumer = input.owner();
    Inst producer = Moves.producer(input);
    Optional<String> obstacle =
        OutputModifier.obstacle(input, producer, "omod")
            .or(() -> mode(input))
            .or(() -> fields(consumer, Objects.requireNonNull(producer)));
    if (obstacle.isPresent()) {
      folding.journal().blocked(consumer, "it does not fold into an omod: " + obstacle.get());
      return false;
    }
    OutputModifier.absorb(folding, consumer, Objects.requireNonNull(producer), "omod", omod);
    return true;
  }

  private Optional<String> mode(Arg input) {
    Inst consumer = input.owner();
    boolean single = input.accepted().format() == NumberFormat.FP32;
    if (ieee) {
      return Optional.of("the hardware ignores omod unless the function's mode has ieee: false");
    }
    if (single ? keepsSingleDenormals : keepsOtherDenormals) {
      String key = single ? "fp32-output-denormals" : "fp64-fp16-output-denormals";
      return Optional.of(
          "the hardware ignores omod unless the function's mode has " + key + ": false");
    }
    if (!ignoresZeroSigns && !consumer.flags().contains("nsz")) {
      return Optional.of("omod loses the sign of zero, and " + consumer.opcode() + " lacks nsz");
    }
    return PRODUCTS.contains(consumer.opcode()) && consumer.mayRaiseFloatException()
        ? Optional.of(consumer.opcode() + " lacks nofpexcept")
        : Optional.empty();
  }

  private static Optional<String> fields(Inst consumer, Inst producer) {
    return firstSet(consumer, "src0_modifiers", "src1_modifiers", "clamp", "omod")
        .or(() -> firstSet(producer, "clamp", "omod"));
  }

  private static Optional<String> firstSet(Inst inst, String... fields) {
    return Stream.of(fields)
        .filter(field -> inst.field(field) != 0)
        .findFirst()
        .map(field -> field + " is set on the " + inst.opcode() + " that defines " + inst.result());
  }
}
