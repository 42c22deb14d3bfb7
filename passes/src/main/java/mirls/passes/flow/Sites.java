package mirls.passes.flow;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mirls.grammar.text.Span;

/** Finds an instruction of either language by its place. */
final class Sites {
  private Sites() {}

  /** The first that touches an offset, of sites in source order. */
  static <T> Optional<T> at(List<T> sites, Function<T, Span> place, int offset) {
    int low = 0;
    int high = sites.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (place.apply(sites.get(middle)).end() < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < sites.size() && place.apply(sites.get(low)).touches(offset)
        ? Optional.of(sites.get(low))
        : Optional.empty();
  }
}
