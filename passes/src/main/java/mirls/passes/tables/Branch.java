package mirls.passes.tables;

import java.util.List;
import java.util.Locale;

/**
 * A terminator that its target's analysis of branches understands.
 *
 * @param operand the index of the block that it leads to; -1 if it is never taken
 */
public record Branch(Branch.Taken taken, int operand) {
  public enum Taken {
    ALWAYS,
    MAYBE,
    NEVER
  }

  static Branch read(String opcode, List<String> row) {
    return new Branch(
        Taken.valueOf(row.get(0).toUpperCase(Locale.ROOT)), Integer.parseInt(row.get(1)));
  }
}
