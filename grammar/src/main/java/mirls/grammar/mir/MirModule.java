package mirls.grammar.mir;

import java.util.List;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Layout;

/**
 * A {@code .mir} file, or one part of it. The layouts count from the start of the file.
 *
 * @param hasIr whether there is an IR document; without one LLVM makes up an empty function for
 *     each machine function
 * @param problems what is wrong outside both the IR and the functions
 */
public record MirModule(
    IrModule ir, boolean hasIr, Layout<MachineFunction> functions, List<Diagnostic> problems) {
  public static final MirModule EMPTY =
      new MirModule(IrModule.EMPTY, false, Layout.empty(), List.of());
}
