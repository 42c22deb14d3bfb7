package mirls.passes.tables;

import java.util.BitSet;
import java.util.List;

/** The registers that a call preserves, such as {@code csr_64}. */
public final class RegisterMask {
  private final Target target;
  private final String name;
  private final BitSet preserved;

  RegisterMask(Target target, String name, List<String> row) {
    this.target = target;
    this.name = name;
    preserved = Table.set(row.get(0));
  }

  public String name() {
    return name;
  }

  public boolean preserves(PhysicalRegister register) {
    return preserved.get(register.number());
  }

  /** How many registers it preserves, parts included. */
  int size() {
    return preserved.cardinality();
  }

  boolean preservesTheSameAs(RegisterMask other) {
    return preserved.equals(other.preserved);
  }

  /** With all their subregisters. */
  public List<PhysicalRegister> preserved() {
    return target.registers().numbered(preserved);
  }

  @Override
  public String toString() {
    return name;
  }
}
