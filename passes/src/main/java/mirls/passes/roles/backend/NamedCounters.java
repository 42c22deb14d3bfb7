package mirls.passes.roles.backend;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.Subtarget;

/**
 * The operand of an AMDGPU wait as LLVM 23 writes it: {@code .Vmcnt_0_Lgkmcnt_2}, or {@code
 * .AllOff}.
 *
 * @param limits the greatest value of each counter that the opcode has
 */
public record NamedCounters(MachineOperand.Symbol operand, Map<String, Integer> limits) {
  private static final String NONE = "AllOff";

  /** A counter's name and what follows it, which should be a number. */
  public record Count(String name, String value) {}

  /** Without a known CPU, the limits are the widest. */
  public static Optional<NamedCounters> of(
      MachineInstruction instruction, Optional<Subtarget> subtarget) {
    if (!(instruction.operand(0) instanceof MachineOperand.Symbol operand)
        || operand.kind() != MachineOperand.Symbol.Kind.MNEMONIC) {
      return Optional.empty();
    }
    Map<String, Integer> limits = new LinkedHashMap<>();
    for (String counter : EncodedImmediates.TABLE.get("counters/" + instruction.opcode())) {
      String[] parts = counter.split("=", -1);
      boolean isNarrow =
          parts.length > 2
              && subtarget.filter(it -> it.hasKnownCpu() && !it.has(parts[2])).isPresent();
      limits.put(parts[0], isNarrow ? 15 : Integer.parseInt(parts[1]));
    }
    return limits.isEmpty() ? Optional.empty() : Optional.of(new NamedCounters(operand, limits));
  }

  public List<Count> counts() {
    String[] words = operand.name().equals(NONE) ? new String[0] : operand.name().split("_", -1);
    List<Count> counts = new ArrayList<>();
    for (int index = 0; index < words.length; index += 2) {
      counts.add(new Count(words[index], index + 1 < words.length ? words[index + 1] : ""));
    }
    return counts;
  }

  public static void decode(RoleSheet sheet) {
    of(sheet.instruction(), sheet.subtarget())
        .ifPresent(it -> sheet.value(0, "counters to wait for", it.waits(), ""));
  }

  /** Those of {@code S_WAITCNT_DEPCTR} have a prefix there. */
  String inAssembly(String opcode) {
    return opcode.endsWith("DEPCTR") ? waits().replaceAll("(\\w+\\()", "depctr_$1") : waits();
  }

  private String waits() {
    String waits =
        counts().stream()
            .map(
                it ->
                    it.name.replaceAll("(?<=.)(?=[A-Z])", "_").toLowerCase(Locale.ROOT)
                        + "("
                        + it.value
                        + ")")
            .collect(Collectors.joining(" "));
    return waits.isEmpty() ? "none" : waits;
  }
}
