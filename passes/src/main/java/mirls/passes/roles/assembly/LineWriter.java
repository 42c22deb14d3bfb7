package mirls.passes.roles.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Span;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.AssemblyLine.Part;
import mirls.passes.tables.AssemblyForm;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Speller.Spelt;

/**
 * Fills a form with the operands of an instruction.
 *
 * @param operands the explicit ones; those that are lacking get placeholders
 */
record LineWriter(
    OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands, String head) {
  private static final String SEPARATOR = ", ";

  Optional<AssemblyLine> write(AssemblyForm form) {
    if (form instanceof AssemblyForm.Text text) {
      return text.pieces().isEmpty() ? Optional.empty() : fill(text);
    }
    AssemblyForm.Branch branch = (AssemblyForm.Branch) form;
    if (branch.operand() >= operands.size()) {
      return branch
          .otherwise()
          .or(() -> branch.cases().values().stream().findFirst())
          .flatMap(this::write);
    }
    Optional<AssemblyForm> chosen = chosen(branch);
    // A form for a register is only a shorter name, so the general one holds too.
    boolean isAlias =
        operands.get(branch.operand()) instanceof MachineOperand.Register it && it.isPhysical();
    return chosen
        .flatMap(this::write)
        .or(
            () ->
                branch.otherwise().filter(it -> chosen.isEmpty() || isAlias).flatMap(this::write));
  }

  private Optional<AssemblyForm> chosen(AssemblyForm.Branch branch) {
    MachineOperand operand = operands.get(branch.operand());
    for (Map.Entry<String, AssemblyForm> it : branch.cases().entrySet()) {
      if (it.getKey().startsWith("=")
          && OperandSpelling.areOneRegister(
              operand, operands.get(Integer.parseInt(it.getKey().substring(1))))) {
        return Optional.of(it.getValue());
      }
    }
    return Optional.ofNullable(branch.cases().get(spelling.caseOf(operand)));
  }

  private Optional<AssemblyLine> fill(AssemblyForm.Text form) {
    StringBuilder text = new StringBuilder();
    List<Part> parts = new ArrayList<>();
    for (AssemblyForm.Piece piece : form.pieces()) {
      if (piece instanceof AssemblyForm.Literal literal) {
        text.append(HandSpellings.literal(literal.text(), spelling.subtarget()));
      } else if (!(piece instanceof AssemblyForm.Hole hole)) {
        text.append(head);
      } else if (!(hole.isRest()
          ? addRest(hole, text, parts)
          : add(hole, hole.operand(), text, parts))) {
        return Optional.empty();
      }
    }
    HandSpellings.spellNegatedConstants(opcode, operands, text, parts);
    HandSpellings.dropWriteBack(opcode, operands, text, parts);
    form.omitted().forEach(word -> omit(word, text, parts));
    addTied(parts);
    return Optional.of(
        new AssemblyLine(
            text.toString(),
            parts,
            spelling.style().dialect(),
            "",
            operands.size() >= opcode.operands().size()));
  }

  private boolean addRest(AssemblyForm.Hole hole, StringBuilder text, List<Part> parts) {
    text.setLength(text.length() - (text.toString().endsWith(SEPARATOR) ? SEPARATOR.length() : 0));
    for (int index = hole.operand(); index < operands.size(); index++) {
      if (!add(hole, index, text.append(SEPARATOR), parts)) {
        return false;
      }
    }
    return true;
  }

  private boolean add(AssemblyForm.Hole hole, int index, StringBuilder text, List<Part> parts) {
    Optional<Spelt> spelt =
        index >= operands.size()
            ? Optional.of(Placeholders.of(opcode, index, hole.speller(), spelling.subtarget()))
            : spelling
                .spell(operands.get(index), hole.speller())
                .filter(
                    it ->
                        it.scale() == 0
                            || !HandSpellings.isHalfADouble(opcode, index, operands.get(index)))
                .or(
                    () ->
                        HandSpellings.hole(
                            opcode,
                            index,
                            operands.get(index),
                            spelling.subtarget(),
                            hole.speller(),
                            parts));
    spelt.ifPresent(
        it -> {
          int start = text.length();
          parts.add(
              new Part(
                  index, new Span(start, text.append(it.text()).length()), hole.speller(), it));
        });
    return spelt.isPresent();
  }

  /** A source that is tied to a result is written once for both. */
  private void addTied(List<Part> parts) {
    for (int index = 0; index < opcode.operands().size(); index++) {
      for (Part part : List.copyOf(parts)) {
        if (part.operand() == opcode.operands().get(index).tiedTo()) {
          parts.add(new Part(index, part.span(), part.speller(), part.spelt()));
        }
      }
    }
  }

  private static void omit(String word, StringBuilder text, List<Part> parts) {
    int start = (text + " ").indexOf(" " + word + " ");
    if (start >= 0) {
      replace(new Span(start, start + word.length() + 1), "", text, parts);
    }
  }

  /** Moves the parts along. */
  static void replace(Span span, String with, StringBuilder text, List<Part> parts) {
    text.replace(span.start(), span.end(), with);
    parts.replaceAll(
        it ->
            new Part(
                it.operand(),
                new Span(moved(it.span().start(), span, with), moved(it.span().end(), span, with)),
                it.speller(),
                it.spelt()));
  }

  private static int moved(int offset, Span replaced, String with) {
    return offset <= replaced.start()
        ? offset
        : Math.max(offset, replaced.end()) + with.length() - replaced.length();
  }
}
