package mirls.passes.roles.explain;

import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.assembly.AssemblyLines;
import mirls.passes.roles.assembly.AssemblyRoles;
import mirls.passes.roles.backend.AmdgpuFields;
import mirls.passes.roles.backend.BitFields;
import mirls.passes.roles.backend.EncodedImmediates;
import mirls.passes.roles.backend.NamedCounters;
import mirls.passes.roles.backend.Shuffles;
import mirls.passes.roles.backend.X86Addresses;
import mirls.passes.tables.MachineOpcode;

/** Explains an instruction of a backend's own, for one CPU. */
final class TargetRoles {
  private TargetRoles() {}

  static void decode(RoleSheet sheet) {
    MachineOpcode opcode = sheet.opcode().orElseThrow();
    sheet.setAssembly(
        AssemblyLines.of(opcode, sheet.instruction(), sheet.subtarget().orElseThrow()));
    X86Addresses.decode(sheet);
    EncodedImmediates.decode(sheet);
    NamedCounters.decode(sheet);
    AmdgpuFields.decode(sheet);
    BitFields.decode(sheet);
    Shuffles.decode(sheet);
    AssemblyRoles.decode(sheet);
  }
}
