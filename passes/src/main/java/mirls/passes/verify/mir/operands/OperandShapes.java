package mirls.passes.verify.mir.operands;

import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Node;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.OperandKinds;
import mirls.passes.roles.stackmap.StackMaps;
import mirls.passes.scope.MirScope;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OpcodeFlag;
import mirls.passes.tables.OperandInfo;

/** Marks an operand that is missing, surplus, or of another kind than its opcode expects. */
public record OperandShapes(MachineSite site, MachineOpcode opcode, Findings findings) {
  public static void check(
      MirScope scope, MachineSite site, MachineOpcode opcode, Findings findings) {
    if (!StackMaps.describes(site.instruction())) {
      new OperandShapes(site, opcode, findings).check(site.instruction());
    }
  }

  private void check(MachineInstruction instruction) {
    int expected = opcode.operands().size();
    boolean variadic = opcode.is(OpcodeFlag.VARIADIC);
    // The last listed operand of a variadic opcode stands for all that follow, and may be implicit.
    if (instruction.operands().size() < expected
        || instruction.explicitCount() < expected - (variadic ? 1 : 0)) {
      reportCount(
          instruction.opcodeWord(),
          (variadic ? "at least " : "") + Wording.count(expected, "explicit operand"));
      return;
    }
    for (int index = expected; !variadic && index < instruction.operands().size(); index++) {
      if (!mayBeSurplus(instruction.operands().get(index))) {
        reportCount(instruction.operands().get(index), Wording.count(expected, "explicit operand"));
        return;
      }
    }
    for (int index = 0; index < expected; index++) {
      MachineOperand operand = instruction.operands().get(index);
      OperandInfo info = opcode.operands().get(index);
      String wanted =
          index < opcode.defCount()
              ? wantedOfDef(operand, info)
              : variadic && index == expected - 1 ? "" : wantedOfUse(operand, info);
      if (!wanted.isEmpty()) {
        String name = info.name().isEmpty() ? "" : " (" + info.name() + ")";
        findings.error(
            site.span(operand),
            Code.MIR_OPERAND_KIND,
            "expected "
                + wanted
                + " as operand "
                + index
                + name
                + " of "
                + opcode.name()
                + ", found "
                + describe(operand));
        return;
      }
      checkTie(operand, info);
    }
  }

  private static boolean mayBeSurplus(MachineOperand operand) {
    return operand.isImplicit()
        || operand.isRegisterMask()
        || operand instanceof MachineOperand.OfMetadata
        || (operand.bare() instanceof MachineOperand.Symbol it
            && it.kind() == MachineOperand.Symbol.Kind.MC_SYMBOL);
  }

  private static String wantedOfDef(MachineOperand operand, OperandInfo info) {
    return operand instanceof MachineOperand.Register it && (it.isDef() || info.isOptionalDef())
        ? ""
        : "a definition, left of '='";
  }

  private String wantedOfUse(MachineOperand operand, OperandInfo info) {
    if (!(operand instanceof MachineOperand.Register register)) {
      boolean isFrameIndex =
          operand.bare() instanceof MachineOperand.Slot slot && slot.isFrameIndex();
      return (info.isRegister() && !isFrameIndex) || info.tiedTo() >= 0 ? "a register" : "";
    }
    if (register.isDef() && !info.isOptionalDef() && !opcode.is(OpcodeFlag.VARIADIC_OPS_ARE_DEFS)) {
      return "a use";
    }
    // Only M68k has addresses that are relative to the PC and to a register.
    if (info.type().equals("PCREL") && !opcode.target().name().equals("M68k")) {
      return "a block, a symbol or an offset";
    }
    return info.isImmediate() ? "an immediate" : "";
  }

  private void checkTie(MachineOperand operand, OperandInfo info) {
    if (!(operand instanceof MachineOperand.Register use)) {
      return;
    }
    if (use.tiedTo() >= 0 && use.tiedTo() != info.tiedTo()) {
      String tie = info.tiedTo() < 0 ? "to no definition" : "to definition " + info.tiedTo();
      findings.error(site.span(use), Code.MIR_TIE, opcode.name() + " ties this operand " + tie);
    } else if (site.instruction().operand(info.tiedTo()) instanceof MachineOperand.Register def
        && use.isPhysical()
        && def.isPhysical()
        && !def.name().equals(use.name())) {
      findings.error(
          site.span(use),
          Code.MIR_TIE,
          "expected "
              + def.name()
              + ": "
              + opcode.name()
              + " ties this operand to definition "
              + info.tiedTo());
    }
  }

  private static String describe(MachineOperand operand) {
    return operand instanceof MachineOperand.Register it
        ? (it.isDef() ? "a definition of " : "a use of ") + it.name()
        : OperandKinds.describe(operand);
  }

  private void reportCount(Node part, String expected) {
    findings.error(
        site.span(part),
        Code.MIR_OPERAND_COUNT,
        opcode.name()
            + " takes "
            + expected
            + ", definitions included; found "
            + site.instruction().explicitCount());
  }
}
