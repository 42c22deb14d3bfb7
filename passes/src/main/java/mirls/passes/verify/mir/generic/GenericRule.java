package mirls.passes.verify.mir.generic;

import java.util.List;
import java.util.Optional;

/** One rule of {@code generic-rules.txt}. Its first number is the operand that it is about. */
record GenericRule(String name, List<Integer> numbers) {
  /** The operand to blame, or -1 for the opcode, and what was expected of it. */
  record Breach(int operand, String expected) {}

  static GenericRule read(String written) {
    List<String> parts = List.of(written.split(":", -1));
    return new GenericRule(parts.get(0), parts.stream().skip(1).map(Integer::valueOf).toList());
  }

  int operand() {
    return numbers.get(0);
  }

  int second() {
    return numbers.get(1);
  }

  int third() {
    return numbers.get(2);
  }

  Optional<Breach> check(GenericSite site) {
    return switch (name.substring(0, Math.max(0, name.indexOf('/')))) {
      case "value" -> GenericValues.check(this, site);
      case "memory" -> GenericAccesses.check(this, site);
      default -> GenericTypes.check(this, site);
    };
  }

  Optional<Breach> unless(boolean holds, String expected) {
    return holds ? Optional.empty() : Optional.of(new Breach(operand(), expected));
  }
}
