package mirls.passes.flow;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mirls.grammar.text.Span;
import mirls.passes.tables.PhysicalRegister;

/**
 * The register mask of a call. A listing cuts a mask short, and may leave open which one it is.
 *
 * @param span of the operand
 */
record Clobber(MachineSite site, Span span, Clobber.Loss loss) {
  /**
   * What a mask takes away. Reserved registers are not among that.
   *
   * @param sure the units that are lost
   * @param possible those, and the units that may be lost
   * @param halved registers that keep their units but not their whole value, as {@code $q8} does
   *     where only {@code $d8} is preserved
   */
  record Loss(BitSet sure, BitSet possible, Set<PhysicalRegister> halved) {
    /** For each mask that it may be, what that preserves. With none, anything may be lost. */
    static Loss of(
        List<Predicate<PhysicalRegister>> masks, RegisterUnits units, Reservations reservations) {
      BitSet exposed = units.all();
      units.named().stream()
          .filter(reservations::isReserved)
          .forEach(it -> exposed.andNot(units.of(it)));
      BitSet sure = masks.isEmpty() ? new BitSet() : RegisterUnits.copy(exposed);
      BitSet possible = masks.isEmpty() ? exposed : new BitSet();
      for (Predicate<PhysicalRegister> preserves : masks) {
        BitSet lost = RegisterUnits.copy(exposed);
        units.named().stream()
            .flatMap(it -> it.withParts().stream())
            .filter(preserves)
            .forEach(it -> lost.andNot(units.of(it)));
        sure.and(lost);
        possible.or(lost);
      }
      Set<PhysicalRegister> halved =
          units.named().stream()
              .filter(it -> !reservations.isReserved(it) && !possible.intersects(units.of(it)))
              .filter(it -> units.of(it).cardinality() == 1)
              .filter(it -> masks.stream().noneMatch(mask -> mask.test(it)))
              .collect(Collectors.toSet());
      return new Loss(sure, possible, halved);
    }
  }
}
