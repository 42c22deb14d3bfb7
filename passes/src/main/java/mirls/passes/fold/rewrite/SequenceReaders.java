package mirls.passes.fold.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.passes.fold.draft.Arg;
import mirls.passes.fold.draft.Datum;
import mirls.passes.fold.draft.Inst;
import mirls.passes.fold.draft.Reg;
import mirls.passes.fold.gpu.AcceptedConstants;
import mirls.passes.fold.gpu.Classes;
import mirls.passes.fold.gpu.Gpu;
import mirls.passes.fold.legality.Legality;
import mirls.passes.tables.RegisterClass;
import mirls.passes.tables.SubRegisterIndex;
import org.jspecify.annotations.Nullable;

/**
 * Looks through a REG_SEQUENCE, which keeps its own operands, for those who read its pieces.
 *
 * <pre>
 * before: %0 = S_MOV_B32 7;  %2 = REG_SEQUENCE %0, %subreg.sub0, ...;  S_ADD_I32 %2.sub0, %3
 * after:  S_ADD_I32 7, %3
 * </pre>
 */
final class SequenceReaders {
  /** A sequence that repeats one constant, whose copies are of the class {@code element}. */
  private record Splat(long value, @Nullable RegisterClass element) {
    /** Such a value reads the same at any width and any offset. */
    boolean isUniformInBits() {
      return value == 0 || value == -1;
    }
  }

  /** The readers of a sequence; those of a splat include the readers of its copies. */
  static final class Reach {
    private final Gpu gpu;
    private final @Nullable Splat splat;
    private final List<Arg> uses = new ArrayList<>();

    private Reach(Gpu gpu, @Nullable Splat splat) {
      this.gpu = gpu;
      this.splat = splat;
    }

    List<Arg> uses() {
      return uses;
    }

    /** Those that still read exactly what an input of the sequence gave. */
    List<Arg> readersOf(Arg piece) {
      SubRegisterIndex place = piece.place();
      return uses.stream().filter(use -> use.index() >= 0 && place.equals(use.part())).toList();
    }

    /** Why an operand that reads the whole of a splat cannot hold its constant. */
    Optional<String> objection(Arg use) {
      if (splat == null || use.part() != null) {
        return Optional.empty();
      }
      if (!use.accepted().isSource() || splat.isUniformInBits() || repeats(use, splat)) {
        return Legality.objection(use, new Datum.Imm(splat.value), gpu);
      }
      String words = "%s has %d in each %s, and a constant in %s would not be repeated that way";
      return Optional.of(words.formatted(use, splat.value, splat.element, use.name()));
    }

    /** The constant that an operand could hold in place of the whole splat. */
    Optional<Datum> splatFor(Arg use) {
      if (splat == null || !use.accepted().isSource()) {
        return Optional.empty();
      }
      Datum value = new Datum.Imm(splat.value);
      return (splat.isUniformInBits() || repeats(use, splat))
              && Legality.objection(use, value, gpu).isEmpty()
          ? Optional.of(value)
          : Optional.empty();
    }

    /** An accumulator repeats its constant in each element; an ordinary operand extends it. */
    private boolean repeats(Arg use, Splat repeated) {
      String first =
          switch (use.accepted().format()) {
            case INT32, FP32 -> "sub0";
            case INT64, FP64 -> "sub0_sub1";
            default -> "";
          };
      RegisterClass whole = gpu.classOf(use.owner().shape(), use.index());
      SubRegisterIndex part = use.part();
      int elementBits = use.accepted().format().bits();
      return use.accepted().takes() == AcceptedConstants.Takes.INLINE
          && whole != null
          && repeated.element != null
          && (part == null || part.extent().offset() % elementBits == 0)
          && gpu.subtarget()
              .target()
              .subRegisterIndex(first)
              .flatMap(whole::subRegisterClass)
              .flatMap(repeated.element::commonSubClass)
              .isPresent();
    }
  }

  private SequenceReaders() {}

  static Reach of(Folding folding, Inst sequence) {
    Splat splat = splat(sequence, folding.gpu());
    Reach reach = new Reach(folding.gpu(), splat);
    Deque<Reg> holders = new ArrayDeque<>(List.of(sequence.result()));
    while (!holders.isEmpty()) {
      for (Arg use : holders.remove().uses()) {
        Inst reader = use.owner();
        if (splat == null || !reader.is("COPY")) {
          reach.uses.add(use);
        } else if (use.equals(reader.copied())
            && reader.result().definition() != null
            && (use.part() == null || isSameEverywhere(sequence))) {
          holders.add(reader.result());
        }
      }
    }
    return reach;
  }

  /** Whether all inputs are of one kind of register and of one width. */
  static boolean isHomogeneous(List<Arg> inputs) {
    RegisterClass first = classOf(inputs.get(0));
    return first != null
        && inputs.stream()
            .map(SequenceReaders::classOf)
            .allMatch(it -> it != null && first.commonSubClass(it).isPresent());
  }

  private static @Nullable RegisterClass classOf(Arg input) {
    return input.datum() instanceof Datum.Of read ? read.registerClass() : null;
  }

  /** Whether a copy of a part of the splat has the splat's own pieces in the same places. */
  private static boolean isSameEverywhere(Inst sequence) {
    List<Arg> inputs = sequence.asSequence().values();
    List<Long> values = constants(inputs);
    boolean words = inputs.get(0).place().extent().size() == 32;
    return values.stream().distinct().count() == 1
        && (words || values.get(0) == 0 || values.get(0) == -1);
  }

  /** Empty unless every input is one. */
  private static List<Long> constants(List<Arg> inputs) {
    List<Long> values = new ArrayList<>();
    for (Arg input : inputs) {
      if (!(Moves.origin(input).datum() instanceof Datum.Imm imm)) {
        return List.of();
      }
      values.add(imm.value());
    }
    return values;
  }

  private static @Nullable Splat splat(Inst sequence, Gpu gpu) {
    List<Arg> inputs = sequence.asSequence().values();
    List<Long> values = constants(inputs);
    if (values.isEmpty() || !isHomogeneous(inputs)) {
      return null;
    }
    if (values.stream().distinct().count() == 1) {
      return new Splat(values.get(0), classOf(inputs.get(0)));
    }
    Set<Long> doubles = new HashSet<>();
    for (int low = 0; low < values.size(); low += 2) {
      if (low + 1 == values.size() || !formPair(inputs.get(low), inputs.get(low + 1))) {
        return null;
      }
      doubles.add(values.get(low + 1) << 32 | (values.get(low) & 0xFFFFFFFFL));
    }
    SubRegisterIndex pair = gpu.subtarget().target().subRegisterIndices().get("sub0_sub1");
    RegisterClass element = Classes.ofPart(sequence.result().registerClass(), pair);
    return doubles.size() == 1 && element != null
        ? new Splat(doubles.iterator().next(), element)
        : null;
  }

  private static boolean formPair(Arg low, Arg high) {
    SubRegisterIndex.Extent first = low.place().extent();
    return first.size() == 32
        && first.offset() % 64 == 0
        && high.place().extent().offset() == first.offset() + 32;
  }
}
