package mirls.passes.fold.rewrite;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.tables.AmdgpuOpcodes;
import org.jspecify.annotations.Nullable;

/**
 * Moves the clamp of {@code max(x, x)} to the instruction that makes x.
 *
 * <pre>
 * before: %2 = V_ADD_F32_e64 0, %0, 0, %1, 0, 0;  %3 = V_MAX_F32_e64 0, %2, 0, %2, 1, 0
 * after:  %2 = V_ADD_F32_e64 0, %0, 0, %1, 1, 0
 * </pre>
 */
final class Clamp {
  private static final Set<String> MAXIMA =
      Set.of(
          "V_MAX_F32_e64",
          "V_MAX_F16_e64",
          "V_MAX_F16_t16_e64",
          "V_MAX_F16_fake16_e64",
          "V_MAX_F64_e64",
          "V_MAX_NUM_F64_e64",
          "V_PK_MAX_F16",
          "V_MAX_BF16_PSEUDO_e64",
          "V_PK_MAX_NUM_BF16");
  private static final List<AmdgpuOpcodes.Kind> WAYS_TO_CLAMP =
      List.of(
          AmdgpuOpcodes.Kind.FP_CLAMP,
          AmdgpuOpcodes.Kind.INT_CLAMP,
          AmdgpuOpcodes.Kind.CLAMP_LO,
          AmdgpuOpcodes.Kind.CLAMP_HI);

  /** The modifiers of a packed source whose lanes each read their own half. */
  private static final int STRAIGHT_HALVES = 8;

  private Clamp() {}

  static void apply(Folding folding, Inst max) {
    if (!MAXIMA.contains(max.opcode()) || max.field("clamp") == 0) {
      return;
    }
    Arg input = max.arg("src0");
    if (!input.datum().equals(max.arg("src1").datum())) {
      return;
    }
    Inst producer = producer(input);
    Optional<String> obstacle =
        OutputModifier.obstacle(input, producer, "clamp")
            .or(() -> mismatch(max, Objects.requireNonNull(producer)))
            .or(() -> modifiers(folding, max));
    if (obstacle.isPresent()) {
      folding.journal().blocked(max, "the clamp does not fold: " + obstacle.get());
    } else {
      OutputModifier.absorb(folding, max, Objects.requireNonNull(producer), "clamp", 1);
    }
  }

  /** Instructions on 16-bit registers are joined by a copy. */
  private static @Nullable Inst producer(Arg input) {
    Inst direct = Moves.producer(input);
    Arg copied = direct == null ? null : direct.copied();
    if (copied != null
        && copied.datum() instanceof Datum.Of read
        && read.reg().hasOneUse()
        && read.part() == null
        && read.reg().definition() != null) {
      return read.reg().definition();
    }
    return direct;
  }

  private static Optional<String> mismatch(Inst max, Inst producer) {
    if (max.mayRaiseFloatException()) {
      return Optional.of(max.opcode() + " lacks nofpexcept");
    }
    if (max.field("omod") != 0) {
      return Optional.of(max.opcode() + " also has an omod");
    }
    return WAYS_TO_CLAMP.stream().allMatch(way -> max.shape().is(way) == producer.shape().is(way))
        ? Optional.empty()
        : Optional.of(producer.opcode() + " clamps another type");
  }

  private static Optional<String> modifiers(Folding folding, Inst max) {
    long plain = max.shape().is(AmdgpuOpcodes.Kind.PACKED) ? STRAIGHT_HALVES : 0;
    long modified =
        Stream.of("src0_modifiers", "src1_modifiers").filter(it -> max.field(it) != plain).count();
    if (modified == 1) {
      folding
          .journal()
          .llvmOverreaches(
              max,
              folding.gpu().tables()
                  + " miscompiles this: si-fold-operands makes it a clamp of "
                  + max.arg("src0")
                  + ", and loses the modifier that only one source has");
    }
    return modified == 0 ? Optional.empty() : Optional.of("a source has a modifier");
  }
}
