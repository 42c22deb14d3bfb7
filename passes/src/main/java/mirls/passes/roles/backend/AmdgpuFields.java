package mirls.passes.roles.backend;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.AmdgpuOpcodes;
import mirls.passes.tables.MachineOpcode;

/** Decodes the modifiers, the clamp and the omod of an AMDGPU instruction. */
public final class AmdgpuFields {
  private static final String MODIFIERS = "_modifiers";
  private static final List<String> OUTPUT_SCALES =
      List.of(
          "the result is not scaled",
          "the result is multiplied by 2",
          "the result is multiplied by 4",
          "the result is halved");

  private AmdgpuFields() {}

  public static void decode(RoleSheet sheet) {
    MachineOpcode opcode = sheet.opcode().orElseThrow();
    for (int index = 0;
        index < opcode.operands().size() && opcode.target().hasOwnNames();
        index++) {
      if (sheet.immediate(index).isPresent()) {
        OperandRole role = sheet.role(index);
        field(sheet, opcode, index)
            .map(
                it ->
                    OperandRole.described(role.index(), role.span(), role.role(), it)
                        .labelled(role.label()))
            .ifPresent(sheet::put);
      }
    }
  }

  private static Optional<String> field(RoleSheet sheet, MachineOpcode opcode, int index) {
    String name = opcode.operands().get(index).name();
    long value = sheet.immediate(index).orElseThrow();
    if (name.endsWith(MODIFIERS)) {
      Optional<String> written =
          sheet.assembly().stream()
              .findFirst()
              .map(
                  line ->
                      line.partsOf(index).stream()
                          .map(it -> it.spelt().text())
                          .collect(Collectors.joining()));
      return Optional.of(
          new SourceModifiers(opcode, name.replace(MODIFIERS, ""), value, written).describe());
    } else if (name.equals("omod") && value >= 0 && value < OUTPUT_SCALES.size()) {
      return Optional.of(OUTPUT_SCALES.get((int) value));
    }
    return name.equals("clamp") ? Optional.of(clamp(opcode, value)) : Optional.empty();
  }

  private static String clamp(MachineOpcode opcode, long value) {
    if (value == 0) {
      return "the result is not clamped";
    } else if (opcode.name().startsWith("V_CMP")) {
      return "a NaN input raises an exception";
    }
    return AmdgpuOpcodes.is(opcode, AmdgpuOpcodes.Kind.FP_CLAMP)
        ? "the result is clamped to [0.0, 1.0]"
        : "the result saturates";
  }
}
