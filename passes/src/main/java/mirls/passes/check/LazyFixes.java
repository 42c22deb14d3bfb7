package mirls.passes.check;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import mirls.passes.scope.Lazy;

/**
 * Fixes that are worked out when the list is first read, which checking never does. For those whose
 * very title, or whether there is one, takes as long to find as their edits.
 */
public final class LazyFixes extends AbstractList<Fix> {
  private final Supplier<List<Fix>> find;
  private final Lazy<List<Fix>> found = new Lazy<>();

  public LazyFixes(Supplier<List<Fix>> find) {
    this.find = find;
  }

  @Override
  public Fix get(int index) {
    return found.get(find).get(index);
  }

  @Override
  public int size() {
    return found.get(find).size();
  }
}
