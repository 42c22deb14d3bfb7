package mirls.passes.verify.mir;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.scope.MirScope;
import mirls.passes.target.MachineOpcode;
import mirls.passes.target.OpcodeFlag;
import mirls.passes.target.Target;

/**
 * Marks an instruction that lacks a register which its opcode always reads or writes.
 *
 * <pre>
 * before: $eax = ADD32rr $eax, $ecx
 * after:  $eax = ADD32rr $eax, $ecx, implicit-def $eflags
 * </pre>
 */
final class ImplicitOperands {
  private ImplicitOperands() {}

  static void check(MirScope scope, Findings findings) {
    Target target = scope.target();
    for (Placed<MachineInstruction> placed : scope.instructions()) {
      MachineInstruction instruction = placed.node();
      MachineOpcode opcode = target.opcode(instruction.opcode()).orElse(null);
      if (opcode == null
          || opcode.is(OpcodeFlag.CALL)
          || opcode.is(OpcodeFlag.VARIADIC)
          || (opcode.implicitDefs().isEmpty() && opcode.implicitUses().isEmpty())) {
        continue;
      }
      List<String> missing = new ArrayList<>(0);
      for (String register : opcode.implicitDefs()) {
        if (!has(instruction, register, true, target)) {
          missing.add("implicit-def " + register);
        }
      }
      for (String register : opcode.implicitUses()) {
        if (!has(instruction, register, false, target)) {
          missing.add("implicit " + register);
        }
      }
      if (!missing.isEmpty()) {
        report(placed, String.join(", ", missing), findings);
      }
    }
  }

  private static boolean has(
      MachineInstruction instruction, String name, boolean asDef, Target target) {
    for (MachineOperand operand : instruction.operands()) {
      if (operand instanceof MachineOperand.Register it
          && it.isDef() == asDef
          && it.name().equals(name)) {
        return true;
      }
    }
    // A misspelt register is the likelier fault, and has its own diagnostic.
    return instruction.operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register other
                    && other.isPhysical()
                    && target.register(other.name()).isEmpty());
  }

  private static void report(Placed<MachineInstruction> placed, String missing, Findings findings) {
    Word opcode = placed.node().opcodeWord();
    int end =
        placed.node().operands().stream()
            .mapToInt(Node::end)
            .filter(it -> it > opcode.end())
            .max()
            .orElse(opcode.end());
    String joint = end == opcode.end() ? " " : ", ";
    String comma = end == opcode.end() && !placed.node().annotations().isEmpty() ? "," : "";
    findings.add(
        Diagnostic.error(
            placed.span(opcode),
            "mir.implicit-operand",
            opcode.text() + " needs '" + missing + "'"),
        Fix.replace("Add " + missing, Span.at(placed.origin() + end), joint + missing + comma));
  }
}
