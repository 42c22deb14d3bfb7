package mirls.passes.statepoint;

import mirls.grammar.ir.Vocabulary;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.stackmap.StackMap;
import mirls.passes.roles.stackmap.StatepointDraft;
import mirls.passes.scope.MirScope;

/**
 * Marks a STATEPOINT of LLVM 11 or earlier, and converts it.
 *
 * <pre>
 * before: ..., 2, 0, $rbx, $rbx, csr_64
 * after:  ..., 2, 0, 2, 1, $rbx, 2, 0, 2, 1, 0, 0, csr_64
 * </pre>
 */
final class OldLayout {
  private OldLayout() {}

  static void check(
      MirScope scope, Placed<MachineInstruction> placed, StackMap map, Findings findings) {
    if (map.form() == StackMap.Form.OLD_STATEPOINT) {
      findings.add(
          Diagnostic.warning(
              placed.span(placed.node().opcodeWord()),
              Code.STATEPOINT_OLD_LAYOUT,
              "this is the layout of LLVM 11 and earlier; "
                  + Vocabulary.LLVM + " expects counted gc pointers, allocas and a gc map"),
          conversion(scope, placed, map));
    }
  }

  static Fix conversion(MirScope scope, Placed<MachineInstruction> placed, StackMap old) {
    String title = "Convert from the layout of LLVM 11" + RepairFixes.contents(old);
    return new Fix(title, () -> new StatepointDraft(scope, placed, old).edits(title));
  }
}
