package mirls.passes.tables;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mirls.grammar.text.Wording;

/**
 * The values of an immediate: the multiples of a step between two ends, but for some gaps.
 *
 * @param refusesSymbols whether nothing but a number will do
 */
public record Limit(long low, long high, long step, List<Long> gaps, boolean refusesSymbols) {
  public Limit(long low, long high) {
    this(low, high, 1, List.of(), false);
  }

  /** By the index of the operand. */
  static Map<Integer, Limit> allIn(Map<String, String> facts, int operands) {
    Map<Integer, Limit> limits = new TreeMap<>();
    for (int index = 0; index < operands && !facts.isEmpty(); index++) {
      String ends = facts.get("imm" + index);
      if (ends != null) {
        List<Long> steps = numbers(facts.getOrDefault("steps" + index, "1"));
        Limit pattern =
            new Limit(
                0,
                0,
                steps.get(0),
                steps.subList(1, steps.size()),
                facts.containsKey("number" + index));
        limits.put(index, pattern.between(ends));
      }
    }
    return limits.isEmpty() ? Map.of() : Collections.unmodifiableMap(limits);
  }

  Limit between(String ends) {
    List<Long> both = numbers(ends);
    return new Limit(both.get(0), both.get(1), step, gaps, refusesSymbols);
  }

  private static List<Long> numbers(String list) {
    return Table.split(list, ',').stream().map(Long::valueOf).toList();
  }

  public boolean holds(long value) {
    return value >= low && value <= high && value % step == 0 && !gaps.contains(value);
  }

  @Override
  public String toString() {
    if (low == high) {
      return Long.toString(low);
    }
    return (step == 1 ? "a number" : "a multiple of " + step)
        + " from "
        + low
        + " to "
        + high
        + (gaps.isEmpty()
            ? ""
            : " other than " + Wording.oneOf(gaps.stream().map(Object::toString).toList()));
  }
}
