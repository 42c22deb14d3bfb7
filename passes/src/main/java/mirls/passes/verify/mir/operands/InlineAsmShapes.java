package mirls.passes.verify.mir.operands;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineInstruction;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.flow.MachineSite;
import mirls.passes.roles.machine.InlineAsmGroups;
import mirls.passes.scope.MirScope;

/** Marks inline assembly whose operands are not a text, its properties and whole groups. */
public final class InlineAsmShapes {
  private static final int KNOWN_PROPERTIES = 127;

  private InlineAsmShapes() {}

  public static void check(MirScope scope, MachineSite site, Findings findings) {
    if (site.opcode().startsWith("INLINEASM")) {
      fault(site).ifPresent(findings::add);
    }
  }

  private static Optional<Diagnostic> fault(MachineSite site) {
    MachineInstruction instruction = site.instruction();
    MachineOperand text = InlineAsmGroups.text(instruction);
    MachineOperand properties = InlineAsmGroups.properties(instruction);
    if (text == null || properties == null) {
      return fault(
          site.opcodeSpan(), Code.MIR_OPERAND_COUNT, "the assembly text and its properties");
    }
    if (!(text.bare() instanceof MachineOperand.Symbol symbol
        && symbol.kind() == MachineOperand.Symbol.Kind.EXTERNAL)) {
      return fault(site.span(text), Code.MIR_OPERAND_KIND, "the assembly text, as &\"...\"");
    }
    if (properties instanceof MachineOperand.Immediate bits ? (bits.value() & ~KNOWN_PROPERTIES) != 0 : !(properties instanceof MachineOperand.AssemblyWords)) {
      return fault(
          site.span(properties), Code.MIR_IMMEDIATE, "properties from 0 to " + KNOWN_PROPERTIES);
    }
    List<MachineOperand> operands = instruction.operands();
    List<Integer> borders = InlineAsmGroups.borders(instruction);
    int end = borders.get(borders.size() - 1);
    if (end > operands.size()) {
      return fault(
          site.span(operands.get(borders.get(borders.size() - 2))),
          Code.MIR_OPERAND_COUNT,
          Wording.count(end - operands.size(), "more operand") + " in this group");
    }
    return operands.stream()
        .skip(instruction.operand(end) instanceof MachineOperand.OfMetadata ? end + 1 : end)
        .filter(it -> !it.isImplicit())
        .findFirst()
        .flatMap(
            it ->
                fault(site.span(it), Code.MIR_OPERAND_KIND, "a flag word or an implicit register"));
  }

  private static Optional<Diagnostic> fault(Span span, Code code, String expected) {
    return Optional.of(Diagnostic.error(span, code, "expected " + expected));
  }
}
