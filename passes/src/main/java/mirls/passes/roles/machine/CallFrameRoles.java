package mirls.passes.roles.machine;

import mirls.grammar.text.Wording;
import mirls.passes.roles.RoleSheet;

/** Explains the opcodes that open and close the frame of a call, whatever a target calls them. */
public final class CallFrameRoles {
  private static final String SIZE = "stack space for the call";

  private CallFrameRoles() {}

  public static void decode(RoleSheet sheet) {
    String opcode = sheet.instruction().opcode();
    if (sheet.target().opensCallFrame(opcode)) {
      sheet.remark(
          "Opens the frame of a call. It later moves the stack pointer, or vanishes if the"
              + " prologue reserves the space.");
      bytes(sheet, 0, SIZE);
      bytes(sheet, 1, "stack space set up before this point");
      bytes(sheet, 2, "part of the space that pushes will fill");
    } else if (sheet.target().closesCallFrame(opcode)) {
      sheet.remark("Closes the frame of a call, and gives back the stack space that it took.");
      bytes(sheet, 0, SIZE);
      // AMDGPU has the size of the arguments there, which no callee pops.
      if ((int) sheet.immediate(1).orElse(0) <= sheet.immediate(0).orElse(0)) {
        bytes(sheet, 1, "stack space that the callee pops");
      }
    }
  }

  private static void bytes(RoleSheet sheet, int index, String role) {
    boolean isAmount =
        sheet.opcode().flatMap(it -> it.operand(index)).filter(it -> !it.isPredicate()).isPresent();
    if (isAmount) {
      // ARM says with all bits set that the callee pops nothing.
      sheet
          .immediate(index)
          .ifPresent(
              it ->
                  sheet.value(
                      index, role, (int) it == -1 ? "none" : Wording.count(it, "byte"), ""));
    }
  }
}
