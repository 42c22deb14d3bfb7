package mirls.passes.tables;

import java.util.List;

/**
 * What a scheduling model says of an opcode, in cycles. An interval is the time from one such
 * instruction to the next that does not depend on it: the reciprocal throughput.
 *
 * @param varies whether the operands decide. The bounds are then those of a sample, and otherwise
 *     equal.
 */
public record Cost(
    int leastLatency, double leastInterval, int mostLatency, double mostInterval, boolean varies) {
  static Cost read(List<String> row) {
    int most = row.size() - 2;
    return new Cost(
        Integer.parseInt(row.get(0)),
        Double.parseDouble(row.get(1)),
        Integer.parseInt(row.get(most)),
        Double.parseDouble(row.get(most + 1)),
        most > 0);
  }
}
