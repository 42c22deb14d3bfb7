package mirls.passes.roles.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Span;
import mirls.passes.roles.AssemblyLine.Part;
import mirls.passes.roles.Places;
import mirls.passes.roles.backend.EncodedImmediates;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;
import mirls.passes.tables.Speller;
import mirls.passes.tables.Speller.Spelt;
import mirls.passes.tables.Subtarget;

/** Spells the operands that have too many values for a table, or that a table cannot foresee. */
final class HandSpellings {
  private HandSpellings() {}

  /**
   * @param earlier the parts so far, as an operand may have several holes
   */
  static Optional<Spelt> hole(
      MachineOpcode opcode,
      int index,
      MachineOperand operand,
      Subtarget subtarget,
      Speller speller,
      List<Part> earlier) {
    // The tables have holes within the counters of a wait, and only a form by hand has one for all.
    if (opcode.name().startsWith("S_WAITCNT") && !speller.equals(Speller.NONE)) {
      return Optional.empty();
    }
    if (operand instanceof MachineOperand.Symbol symbol
        && symbol.kind() == MachineOperand.Symbol.Kind.MNEMONIC) {
      return EncodedImmediates.spellingOfNamed(opcode, symbol).map(Spelt::word);
    } else if (!(operand instanceof MachineOperand.Immediate)) {
      return Optional.empty();
    }
    long value = ((MachineOperand.Immediate) operand).value();
    if (isHalfADouble(opcode, index, operand)) {
      return Optional.of(Spelt.word("0x" + Long.toHexString(value >>> Integer.SIZE)));
    }
    int ordinal = (int) earlier.stream().filter(it -> it.operand() == index).count();
    return EncodedImmediates.spelling(opcode, index, value, subtarget, ordinal).map(Spelt::word);
  }

  /** The flags of AMDGPU's exports come from an {@code i1}, whose true is -1. */
  static List<MachineOperand> withTrueAsOne(MachineOpcode opcode, List<MachineOperand> operands) {
    List<MachineOperand> all = new ArrayList<>(operands);
    for (int index = 0; index < all.size(); index++) {
      if (all.get(index) instanceof MachineOperand.Immediate it
          && it.value() == -1
          && opcode
              .operand(index)
              .filter(info -> Places.matches("vm|compr", info.name()))
              .isPresent()) {
        all.set(index, new MachineOperand.Immediate(it.start(), it.end(), 1));
      }
    }
    return all;
  }

  /** The later AMDGPUs are sampled with 32 lanes. */
  static String literal(String text, Subtarget subtarget) {
    return subtarget.has("wavefrontsize64") ? text.replace("vcc_lo", "vcc") : text;
  }

  /**
   * On AMDGPU, {@code -1} is a constant of its own, and 1 with its sign bit flipped is {@code
   * neg(1)}.
   */
  static void spellNegatedConstants(
      MachineOpcode opcode, List<MachineOperand> operands, StringBuilder text, List<Part> parts) {
    for (int at = 1; at < parts.size() && opcode.target().hasOwnNames(); at++) {
      Part sign = parts.get(at - 1);
      Part source = parts.get(at);
      if (sign.spelt().text().equals("-")
          && source.operand() < operands.size()
          && operands.get(source.operand()) instanceof MachineOperand.Immediate) {
        LineWriter.replace(Span.at(source.span().end()), ")", text, parts);
        LineWriter.replace(sign.span(), "neg(", text, parts);
      }
    }
  }

  /** AMDGPU encodes only the upper half of a double, if the lower is zero. */
  static boolean isHalfADouble(MachineOpcode opcode, int index, MachineOperand operand) {
    return operand instanceof MachineOperand.Immediate it
        && it.value() != 0
        && (int) it.value() == 0
        && opcode.operand(index).map(OperandInfo::type).orElse("").endsWith("FP64");
  }

  /** Thumb's short load of several registers advances its base, unless it loads that too. */
  static void dropWriteBack(
      MachineOpcode opcode, List<MachineOperand> operands, StringBuilder text, List<Part> parts) {
    if (opcode.name().equals("tLDMIA")
        && text.indexOf("!") >= 0
        && operands.stream()
            .skip(1)
            .anyMatch(it -> OperandSpelling.areOneRegister(it, operands.get(0)))) {
      LineWriter.replace(new Span(text.indexOf("!"), text.indexOf("!") + 1), "", text, parts);
    }
  }
}
