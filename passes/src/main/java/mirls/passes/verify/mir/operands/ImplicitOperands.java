package mirls.passes.verify.mir.operands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.Target;
import mirls.passes.verify.mir.operands.CompleteImplicit.Implicit;

/**
 * Marks an instruction that lacks a register which its opcode always reads or writes.
 *
 * <pre>
 * before: $eax = ADD32rr $eax, $ecx
 * after:  $eax = ADD32rr $eax, $ecx, implicit-def $eflags
 * </pre>
 */
public final class ImplicitOperands {
  private ImplicitOperands() {}

  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    if (opcode.is(OpcodeFlag.CALL) || opcode.is(OpcodeFlag.VARIADIC)) {
      return;
    }
    Target target = scope.target();
    List<Implicit> missing = new ArrayList<>(0);
    for (String register : opcode.implicitDefs()) {
      if (!has(site.instruction(), register, true, target)) {
        missing.add(new Implicit(register, true));
      }
    }
    for (String register : opcode.implicitUses()) {
      if (!has(site.instruction(), register, false, target)) {
        missing.add(new Implicit(register, false));
      }
    }
    if (missing.isEmpty()) {
      return;
    }
    CompleteImplicit completion = new CompleteImplicit(target, site.placed(), opcode);
    if (!scope.isListing()) {
      report(completion, site.placed(), missing, findings);
    } else if (missing.stream().anyMatch(it -> !it.isDef() && completion.standIn(it).isEmpty())) {
      // Only the parser of MIR insists on them, and LLVM's own passes often leave out a definition.
      findings.add(
          Diagnostic.warning(
              site.opcodeSpan(),
              Code.MIR_IMPLICIT_OPERAND,
              site.opcode() + " lacks '" + CompleteImplicit.list(missing) + "'"));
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

  private static void report(
      CompleteImplicit completion,
      Placed<MachineInstruction> placed,
      List<Implicit> missing,
      Findings findings) {
    Word opcode = placed.node().opcodeWord();
    Optional<Word> half =
        missing.stream()
            .filter(completion::isLowHalf)
            .findFirst()
            .flatMap(completion::standIn)
            .map(MachineOperand.Register::nameWord);
    findings.add(
        Diagnostic.error(
            placed.span(half.orElse(opcode)),
            Code.MIR_IMPLICIT_OPERAND,
            opcode.text()
                + " needs '"
                + CompleteImplicit.list(missing)
                + "'"
                + half.map(it -> "; LLVM does not take " + it.text() + " for it, even in wave32")
                    .orElse("")),
        completion.fixes(missing));
  }
}
