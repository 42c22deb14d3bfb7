package mirls.passes.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A virtual register of one function. */
public final class VirtualRegister {
  private final String name;
  private final List<Mention> mentions = new ArrayList<>(3);
  // Threads that race here work out equal values.
  RegisterKinds.@Nullable Kind kind;

  VirtualRegister(String name) {
    this.name = name;
  }

  /** With the sigil. */
  public String name() {
    return name;
  }

  /** The operands that name it, in source order. There is at least one. */
  public List<Mention> mentions() {
    return mentions;
  }
}
