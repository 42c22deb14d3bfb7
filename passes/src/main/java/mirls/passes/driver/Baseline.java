package mirls.passes.driver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.passes.scope.Lazy;

/**
 * A version of a function in which the rules found nothing. A fault of a later version must then
 * have to do with the statements that differ, so an {@link Excerpt} around those shows it.
 */
public final class Baseline {
  private static final int MOST_NAMES = 200;
  private static final long IN_EVERY_EXCERPT = Long.MIN_VALUE;

  private final Node unit;

  /** For each statement, a Bloom filter of its names. They are made at the first edit. */
  private final Lazy<long[]> filters = new Lazy<>();

  public Baseline(Node unit) {
    this.unit = unit;
  }

  /** Absent where the edit reaches too far for an excerpt to show it, or to save time. */
  Optional<Excerpt> excerptOf(Node laterUnit, Anatomy later) {
    BodyEdit edit = later.editSince(unit).orElse(null);
    if (edit == null || edit.changesGraph(later) || !later.allowsExcerptsAfter(edit)) {
      return Optional.empty();
    }
    long[] carried = carry(edit, later);
    Set<String> names = new HashSet<>();
    edit.statements().forEach(it -> later.forEachName(it, names::add));
    if (names.size() > MOST_NAMES) {
      return Optional.empty();
    }
    BitSet concerned = mentions(names, carried, later);
    concerned.set(edit.head(), carried.length - edit.tail());
    // What the rules ask about those statements is written wherever their other names are.
    concerned.stream().forEach(index -> names.addAll(namesAt(index, later)));
    if (names.size() > MOST_NAMES) {
      return Optional.empty();
    }
    BitSet kept = mentions(names, carried, later);
    kept.or(concerned);
    for (int index = 0; index < carried.length; index++) {
      if ((carried[index] & IN_EVERY_EXCERPT) != 0) {
        kept.set(index);
      }
    }
    BitSet toCheck = new BitSet();
    int place = 0;
    for (int index = kept.nextSetBit(0); index >= 0; index = kept.nextSetBit(index + 1)) {
      toCheck.set(place++, concerned.get(index));
    }
    return Optional.of(
        new Excerpt(later.keeping(kept), names, toCheck, successor(laterUnit, carried)));
  }

  private static Baseline successor(Node unit, long[] carried) {
    Baseline next = new Baseline(unit);
    next.filters.get(() -> carried);
    return next;
  }

  private long[] carry(BodyEdit edit, Anatomy anatomy) {
    long[] earlier = filters.get(() -> filters(edit.before(), 0, edit.before().size(), anatomy));
    int end = edit.after().size() - edit.tail();
    long[] carried = filters(edit.after(), edit.head(), end, anatomy);
    System.arraycopy(earlier, 0, carried, 0, edit.head());
    System.arraycopy(earlier, earlier.length - edit.tail(), carried, end, edit.tail());
    return carried;
  }

  private static long[] filters(Layout<?> body, int from, int to, Anatomy anatomy) {
    long[] filters = new long[body.size()];
    for (int index = from; index < to; index++) {
      int own = index;
      for (Node statement : body.piece(index).nodes()) {
        filters[index] |=
            anatomy.influenceOf(statement) == Anatomy.Influence.NAMES ? 0 : IN_EVERY_EXCERPT;
        anatomy.forEachName(statement, name -> filters[own] |= bitsOf(name));
      }
    }
    return filters;
  }

  private static BitSet mentions(Set<String> names, long[] filters, Anatomy anatomy) {
    BitSet found = new BitSet();
    for (String name : names) {
      long bits = bitsOf(name);
      for (int index = 0; index < filters.length; index++) {
        if ((filters[index] & bits) == bits && namesAt(index, anatomy).contains(name)) {
          found.set(index);
        }
      }
    }
    return found;
  }

  private static List<String> namesAt(int index, Anatomy anatomy) {
    List<String> names = new ArrayList<>();
    anatomy.body().piece(index).nodes().forEach(it -> anatomy.forEachName(it, names::add));
    return names;
  }

  /** Up to four of the lower 63. */
  private static long bitsOf(String name) {
    long hash = (name.hashCode() * 0x9E3779B97F4A7C15L) >>> 16;
    long bits = 0;
    for (int count = 0; count < 4; count++, hash /= 63) {
      bits |= 1L << (hash % 63);
    }
    return bits;
  }
}
