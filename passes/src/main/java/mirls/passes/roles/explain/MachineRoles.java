package mirls.passes.roles.explain;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Placed;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.RoleSheet;
import mirls.passes.roles.generic.GenericRoles;
import mirls.passes.roles.machine.CallFrameRoles;
import mirls.passes.roles.machine.CostRemarks;
import mirls.passes.roles.machine.InlineAsmRoles;
import mirls.passes.roles.machine.OpcodeSummary;
import mirls.passes.roles.machine.OperandPairs;
import mirls.passes.roles.stackmap.StackMapRoles;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.LaterOpcodes;

/** Explains any machine instruction. */
public final class MachineRoles {
  private MachineRoles() {}

  public static Explanation explain(MirScope scope, Placed<MachineInstruction> placed) {
    RoleSheet sheet = new RoleSheet(scope, placed);
    CallFrameRoles.decode(sheet);
    ImplicitRoles.decode(sheet);
    CostRemarks.add(sheet);
    if (StackMaps.describes(placed.node())) {
      StackMapRoles special = new StackMapRoles(scope, placed);
      special.roles().forEach(sheet::put);
      special.remarks().forEach(sheet::remark);
    } else {

      GenericRoles.decode(sheet);
      OperandPairs.decode(sheet);
      InlineAsmRoles.decode(sheet);
      if (sheet
          .opcode()
          .filter(it -> LaterOpcodes.find(scope.tables().generic(), it.name()).isEmpty())
          .isPresent()) {
        sheet.decodeForEachCpu(TargetRoles::decode);
      }
      sheet.opcode().ifPresent(opcode -> OpcodeSummary.of(opcode, sheet).forEach(sheet::remark));
    }
    return sheet.finish();
  }
}
