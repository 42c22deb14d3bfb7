package mirls.passes.verify.mir.registers;

import java.util.HashSet;
import java.util.Set;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.mir.Yaml;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.MirScope;

/** Marks a second entry for a register in the {@code registers} section. */
public final class RepeatedRegisters {
  private RepeatedRegisters() {}

  public static void check(MirScope scope, Placed<MachineFunction> function, Findings findings) {
    Placed<Yaml.Entry> section = scope.entry("registers").orElse(null);
    if (section == null) {
      return;
    }
    Set<String> seen = new HashSet<>();
    for (Yaml item : section.node().value().items()) {
      item.get("id")
          .filter(id -> !seen.add(id.text()))
          .ifPresent(
              id ->
                  findings.error(
                      section.span(id),
                      Code.MIR_REDEFINED,
                      "%" + id.text() + " is defined above already"));
    }
  }
}
