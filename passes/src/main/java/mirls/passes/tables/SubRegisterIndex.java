package mirls.passes.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A way to name a part of a register, such as {@code sub_32bit}. */
public final class SubRegisterIndex {
  /** In bits. Either is -1 if the part is not contiguous or its place is not fixed. */
  public record Extent(int offset, int size) {}

  private final Target target;
  private final String name;
  private final int number;
  private final List<Extent> extents = new ArrayList<>();
  private final long laneMask;
  private final List<String> compositions;

  SubRegisterIndex(Target target, String name, List<String> row) {
    this.target = target;
    this.name = name;
    number = Integer.parseInt(row.get(0));
    for (String extent : Table.items(row.get(1))) {
      extents.add(new Extent(Table.number(extent, 0), Table.number(extent, 1)));
    }
    laneMask = Long.parseUnsignedLong(row.get(2), 16);
    compositions = Table.items(row.get(3));
  }

  public String name() {
    return name;
  }

  public int number() {
    return number;
  }

  public long laneMask() {
    return laneMask;
  }

  /** In the default hardware mode; {@link Subtarget#extentOf} knows the others. */
  public Extent extent() {
    return extent(0);
  }

  Extent extent(int mode) {
    return Table.inMode(extents, mode);
  }

  /** The index of a part of this part: {@code sub2_sub3} with {@code sub1} is {@code sub3}. */
  public Optional<SubRegisterIndex> compose(SubRegisterIndex inner) {
    return compositions.stream()
        .filter(pair -> Table.number(pair, 0) == inner.number)
        .findFirst()
        .flatMap(pair -> target.subRegisterIndex(Table.number(pair, 1)));
  }

  @Override
  public String toString() {
    return name;
  }
}
