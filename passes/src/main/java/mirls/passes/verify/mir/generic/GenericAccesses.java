package mirls.passes.verify.mir.generic;

import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.mir.LowLevelType;
import mirls.grammar.mir.MemoryOperand;
import mirls.grammar.text.Wording;
import mirls.passes.verify.mir.generic.GenericRule.Breach;
import org.jspecify.annotations.Nullable;

/** The rules of {@code generic-rules.txt} about memory operands. */
final class GenericAccesses {
  private GenericAccesses() {}

  static Optional<Breach> check(GenericRule rule, GenericSite site) {
    List<MemoryOperand> accesses = site.instruction().memoryOperands();
    return switch (rule.name()) {
      case "memory/count" ->
          unless(
              accesses.size() == rule.operand(),
              Wording.count(rule.operand(), "memory operand") + " after '::'");
      case "memory/load" ->
          unless(
              !isOrdered(accesses.get(0), "release"),
              "an ordering other than 'release' or 'acq_rel' on a load");
      case "memory/store" ->
          unless(
              !isOrdered(accesses.get(0), "acquire"),
              "an ordering other than 'acquire' or 'acq_rel' on a store");
      case "memory/written", "memory/read" -> through(rule, site, accesses.get(rule.operand()));
      case "memory/same-size" ->
          unless(
              bytes(site, accesses.get(0)).equals(bytes(site, accesses.get(1))),
              "two accesses of one size");
      case "memory/held", "memory/extended" -> size(rule, site, accesses.get(0).type());
      default -> throw new IllegalStateException("no rule " + rule.name());
    };
  }

  private static boolean isOrdered(MemoryOperand access, String ordering) {
    return access.flags().stream()
        .anyMatch(it -> it.text().equals(ordering) || it.text().equals("acq_rel"));
  }

  /** The access that belongs to a pointer operand has that operand's position. */
  private static Optional<Breach> through(
      GenericRule rule, GenericSite site, MemoryOperand access) {
    boolean written = rule.name().equals("memory/written");
    if (access.stores() != written || access.loads() == written) {
      return unless(
          false, (written ? "a store" : "a load") + " as memory operand " + rule.operand());
    }
    LowLevelType pointer = site.type(rule.operand());
    // With a pointer of its own, the access takes its address space from there.
    String space =
        Attribute.find(access.properties(), "addrspace")
            .map(Attribute::argument)
            .orElse(access.pointer() == null ? "0" : "");
    return rule.unless(
        pointer == null || space.isEmpty() || space.equals(Long.toString(pointer.number())),
        "a pointer in the address space of its access, " + space);
  }

  private static Optional<Long> bytes(GenericSite site, MemoryOperand access) {
    return Optional.ofNullable(access.type()).map(site::bytes);
  }

  private static Optional<Breach> size(
      GenericRule rule, GenericSite site, @Nullable LowLevelType memory) {
    LowLevelType value = site.type(rule.operand());
    if (memory == null || value == null || memory.scalable() != value.scalable()) {
      return Optional.empty();
    }
    return rule.name().equals("memory/extended")
        ? rule.unless(
            site.bits(value) > site.bits(memory),
            "something wider than the " + memory + " that is loaded")
        : rule.unless(
            site.bytes(value) >= site.bytes(memory), "at least the size of the access, " + memory);
  }

  private static Optional<Breach> unless(boolean holds, String expected) {
    return holds ? Optional.empty() : Optional.of(new Breach(-1, expected));
  }
}
