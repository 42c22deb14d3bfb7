package mirls.passes.roles;

import java.util.List;
import java.util.OptionalLong;
import mirls.grammar.text.Wording;
import mirls.passes.roles.StackMap.Fault;
import mirls.passes.roles.StackMap.Field;

/**
 * Finds the one operand that is most likely wrong. A wrong count shows only later, where reading
 * has gone astray, so this tries which single change makes the whole instruction sound.
 */
final class StackMapBlame {
  private static final List<Field> COUNTS_FROM_THE_RIGHT =
      List.of(
          Field.MAP_COUNT,
          Field.ALLOCA_COUNT,
          Field.GC_COUNT,
          Field.DEOPT_COUNT,
          Field.ARGUMENT_COUNT);

  /** Each try reads all operands again; this bounds the operands read for one count. */
  private static final int BUDGET = 1_000_000;

  private StackMapBlame() {}

  /** The same stack map, with a repair in its fault if one operand is to blame. */
  static StackMap blame(StackMap read, Fault first) {
    if (first.kind() == Fault.Kind.CONSTANT_TAG
        && isSoundWith(read, first.index(), StackMaps.CONSTANT_TAG)) {
      return read.withFault(repaired(first, StackMaps.CONSTANT_TAG));
    }
    // A record of the right length with one part of the wrong kind is no sign of a wrong count.
    if ((first.kind() == Fault.Kind.RECORD || first.kind() == Fault.Kind.CONSTANT_VALUE)
        && isSoundWith(read, first.index(), StackMaps.CONSTANT_TAG)) {
      return read;
    }
    Fault best = null;
    long bestDistance = Long.MAX_VALUE;
    for (Field count : COUNTS_FROM_THE_RIGHT) {
      OptionalLong written = read.valueOf(count);
      OptionalLong right =
          written.isEmpty() ? written : soundValue(read, read.indexOf(count), written.getAsLong());
      if (right.isPresent() && distance(written.getAsLong(), right.getAsLong()) < bestDistance) {
        bestDistance = distance(written.getAsLong(), right.getAsLong());
        String message =
            "the "
                + count.title()
                + " is "
                + written.getAsLong()
                + ", but "
                + counted(count, right.getAsLong());
        best = new Fault(Fault.Kind.COUNT, read.indexOf(count), message, right);
      }
    }
    return best == null ? read : read.withFault(best);
  }

  private static long distance(long written, long right) {
    return written < 0 ? 0 : Math.abs(written - right);
  }

  /** The value nearest to the written one with which all the rest fits. */
  private static OptionalLong soundValue(StackMap read, int index, long written) {
    int most = read.end() - index;
    long start = Math.max(0, Math.min(written, most));
    for (int step = 0; step <= most && step <= BUDGET / read.end(); step++) {
      for (long value : new long[] {start - step, start + step}) {
        if (value >= 0 && value <= most && value != written && isSoundWith(read, index, value)) {
          return OptionalLong.of(value);
        }
      }
    }
    return OptionalLong.empty();
  }

  private static boolean isSoundWith(StackMap read, int index, long value) {
    StackMap supposed = StackMapReader.supposing(read.instruction(), read.form(), index, value);
    if (supposed.fault() != null) {
      return false;
    }
    // Any operand passes for a call argument, but a tag and its value were hardly meant as two.
    boolean swallowsTags =
        index == read.indexOf(Field.ARGUMENT_COUNT)
            && supposed.arguments().stream()
                .skip(read.arguments().size())
                .anyMatch(argument -> supposed.immediateAt(argument).isPresent());
    return !swallowsTags
        && (read.form() != StackMap.Form.STATEPOINT
            || supposed.pairs().isEmpty()
            || !supposed.records(StackMap.Section.GC_POINTERS).isEmpty());
  }

  private static Fault repaired(Fault fault, long value) {
    return new Fault(fault.kind(), fault.index(), fault.message(), OptionalLong.of(value));
  }

  private static String counted(Field count, long number) {
    String noun =
        count == Field.ARGUMENT_COUNT ? "argument" : count == Field.MAP_COUNT ? "pair" : "record";
    return Wording.count(number, noun) + (number == 1 ? " follows" : " follow");
  }
}
