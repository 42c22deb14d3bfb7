package mirls.passes.flow;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that nothing in a function has yet. */
public final class FreshNames {
  private final IrFlow flow;
  private final Map<String, Integer> nextSuffix = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  public FreshNames(IrFlow flow) {
    this.flow = flow;
  }

  /** The wanted name, with its sigil, or else that name and a number. */
  public String take(String wanted) {
    String name = wanted;
    while (flow.local(name) != null || !taken.add(name)) {
      name = wanted + nextSuffix.merge(wanted, 1, Integer::sum);
    }
    return name;
  }
}
