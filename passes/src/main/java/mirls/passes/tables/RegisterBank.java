package mirls.passes.tables;

import java.util.BitSet;
import java.util.List;

/** A register bank of GlobalISel. */
public final class RegisterBank {
  private final String name;
  private final int maximumBits;
  private final BitSet classes;

  RegisterBank(String name, List<String> row) {
    this.name = name;
    maximumBits = Integer.parseInt(row.get(0));
    classes = Table.set(row.get(1));
  }

  public String name() {
    return name;
  }

  /** The size of its largest register, in the target's default hardware mode. */
  public int maximumBits() {
    return maximumBits;
  }

  public boolean covers(RegisterClass registerClass) {
    return classes.get(registerClass.number());
  }

  @Override
  public String toString() {
    return name;
  }
}
