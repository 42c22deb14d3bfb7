package mirls.passes.statepoint;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.roles.CallingConventions;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.RegisterMask;
import mirls.passes.tables.Subtarget;

/**
 * Offers the calling conventions that preserve what the instruction's mask does.
 *
 * <pre>
 * before: 2, 41, ..., csr_64_rt_mostregs
 * after:  2, 14, ..., csr_64_rt_mostregs
 * </pre>
 */
final class ConventionFixes {
  private ConventionFixes() {}

  static List<Fix> of(MirScope scope, StackMap map, Span span) {
    Optional<RegisterMask> mask = map.mask(scope.target());
    if (mask.isEmpty() || scope.subtargets().isEmpty()) {
      return List.of();
    }
    Subtarget subtarget = scope.subtargets().get(0);
    long written = map.valueOf(StackMap.Field.CONVENTION).orElseThrow();
    // Every convention that a target lacks has the mask of C, so only the likely ones are offered.
    boolean isMaskOfC = subtarget.preservedBy(CallingConventions.C).equals(mask);
    return CallingConventions.numbers()
        .filter(number -> subtarget.preservedBy(number).equals(mask))
        .filter(
            number ->
                !isMaskOfC
                    || IntStream.of(CallingConventions.C, CallingConventions.FAST)
                        .anyMatch(common -> common == number)
                    || Math.abs(number - written) == 1)
        .mapToObj(
            number ->
                Fix.replace(
                    "Change the calling convention to %d (%s), which has this mask"
                        .formatted(number, CallingConventions.name(number).orElseThrow()),
                    span,
                    Integer.toString(number)))
        .toList();
  }
}
