package mirls.passes.roles.assembly;

import mirls.grammar.mir.MachineInstruction;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;

/** WebAssembly's calls and returns, which have any number of results and arguments. */
final class WasmCalls {
  private WasmCalls() {}

  static void decode(RoleSheet sheet) {
    MachineInstruction instruction = sheet.instruction();
    boolean isReturn = instruction.opcode().equals("RETURN");
    if (!sheet.target().name().equals("WebAssembly")
        || !Places.matches("RETURN|(RET_)?CALL", instruction.opcode())) {
      return;
    }
    int callee = instruction.defCount();
    for (int index = 0; index < instruction.explicitCount(); index++) {
      sheet.describe(
          index,
          isReturn
              ? "value to return"
              : index < callee
                  ? "result of the call"
                  : index == callee ? "callee" : "argument " + (index - callee),
          "");
    }
  }
}
