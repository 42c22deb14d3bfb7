package mirls.passes.roles.machine;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;

/** Puts an opcode's signature and properties into words. */
public final class OpcodeSummary {
  private static final Set<OpcodeFlag> INTERNAL =
      EnumSet.of(
          OpcodeFlag.HAS_OPTIONAL_DEF,
          OpcodeFlag.HAS_POST_ISEL_HOOK,
          OpcodeFlag.EXTRA_DEF_REG_ALLOC_REQ,
          OpcodeFlag.EXTRA_SRC_REG_ALLOC_REQ,
          OpcodeFlag.VARIADIC,
          OpcodeFlag.PRE_ISEL_OPCODE);

  private OpcodeSummary() {}

  public static List<String> of(MachineOpcode opcode, RoleSheet sheet) {
    List<String> operands = explicitOperands(opcode, sheet);
    opcode.implicitDefs().forEach(register -> operands.add("implicit-def " + register));
    opcode.implicitUses().forEach(register -> operands.add("implicit " + register));
    int defs = Math.min(opcode.defCount(), operands.size());
    String results = defs == 0 ? "" : String.join(", ", operands.subList(0, defs)) + " = ";
    String signature =
        (results + opcode.name() + " " + String.join(", ", operands.subList(defs, operands.size())))
            .strip();
    String flags =
        opcode.flags().stream()
            .filter(it -> !INTERNAL.contains(it))
            .map(it -> it.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .collect(Collectors.joining(", "));
    return flags.isEmpty()
        ? List.of("Signature: " + signature)
        : List.of("Signature: " + signature, "Properties: " + flags);
  }

  private static List<String> explicitOperands(MachineOpcode opcode, RoleSheet sheet) {
    List<String> names = GenericOpcode.of(opcode).names();
    List<String> operands = new ArrayList<>();
    for (OperandInfo info : opcode.operands()) {
      String name = names.isEmpty() ? info.name() : names.get(operands.size());
      operands.add(describe(name, sheet.expectation(info)));
    }
    names.stream().skip(operands.size()).forEach(operands::add);
    if (names.isEmpty() && opcode.is(OpcodeFlag.VARIADIC)) {
      operands.add("...");
    }
    return operands;
  }

  private static String describe(String name, String expected) {
    if (name.isEmpty()) {
      return expected.isEmpty() ? "operand" : expected;
    }
    return expected.isEmpty() || expected.equals("immediate") ? name : name + ": " + expected;
  }
}
