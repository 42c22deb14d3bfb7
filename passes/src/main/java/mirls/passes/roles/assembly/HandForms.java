package mirls.passes.roles.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.Places;
import mirls.passes.tables.AssemblyForm;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.Speller;

/** Writes what probing cannot learn, by {@code forms.txt}. */
final class HandForms {
  private static final TargetRules FORMS = new TargetRules("forms.txt");
  private static final Pattern HOLE = Pattern.compile("\\{(\\d+)(\\+|:\\w+)?}");
  private static final String AS = "as ";

  private HandForms() {}

  static Optional<AssemblyLine> write(
      OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands) {
    return FORMS.of(opcode.target()).stream()
        .filter(rule -> rule.keys().stream().allMatch(it -> holds(it, spelling, opcode, operands)))
        .flatMap(
            rule ->
                (rule.text().startsWith(AS)
                        ? asAnother(spelling, opcode, operands, rule)
                        : fill(spelling, opcode, operands, rule.text()))
                    .stream())
        .findFirst();
  }

  /** What PowerPC writes otherwise than its tables say. */
  static Optional<AssemblyLine> alias(
      OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands) {
    if (!opcode.target().name().equals("PowerPC")) {
      return Optional.empty();
    }
    String form =
        Places.matches("RLWINM8?|RLDICR(_32)?", opcode.name())
            ? rotation(opcode, operands)
            : Places.matches("M[FT]OCRF8?", opcode.name()) ? fieldMove(opcode, operands) : "";
    return form.isEmpty() ? Optional.empty() : fill(spelling, opcode, operands, form);
  }

  /** The field of the condition register is written as a mask. */
  private static String fieldMove(MachineOpcode opcode, List<MachineOperand> operands) {
    boolean isRead = opcode.name().startsWith("MF");
    if (operands.size() != 2
        || !(operands.get(isRead ? 1 : 0) instanceof MachineOperand.Register field)
        || !Places.matches("\\$cr[0-7]", field.name())) {
      return "";
    }
    int mask = 0x80 >> (field.name().charAt(3) - '0');
    return isRead ? "mfocrf {0}, " + mask : "mtocrf " + mask + ", {1}";
  }

  /** The name for a rotation whose three numbers are tied to each other. */
  private static String rotation(MachineOpcode opcode, List<MachineOperand> operands) {
    long[] fields =
        operands.stream().flatMapToLong(it -> OperandSpelling.numberOf(it).stream()).toArray();
    String form = "";
    if (fields.length == 2 && opcode.name().startsWith("RLD")) {
      form = fields[0] + fields[1] == 63 ? "sldi {0}, {1}, {2}" : "";
    } else if (fields.length == 3 && fields[1] == 0 && fields[0] + fields[2] == 31) {
      form = "slwi {0}, {1}, {2}";
    } else if (fields.length == 3 && fields[2] == 31) {
      form =
          fields[0] + fields[1] == 32
              ? "srwi {0}, {1}, {3}"
              : fields[0] == 0
                  ? "clrlwi {0}, {1}, {3}"
                  : fields[1] == 0 ? "rotlwi {0}, {1}, {2}" : "";
    }
    return form;
  }

  private static boolean holds(
      String key, OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands) {
    int sign = key.indexOf('=');
    if (sign > 0) {
      int index = Integer.parseInt(key.substring(0, sign));
      return index >= operands.size()
          || spelling.caseOf(operands.get(index)).equals(key.substring(sign + 1));
    }
    return key.startsWith("+")
        ? spelling.subtarget().has(key.substring(1))
        : Places.matches(key, opcode.name());
  }

  private static Optional<AssemblyLine> asAnother(
      OperandSpelling spelling,
      MachineOpcode opcode,
      List<MachineOperand> operands,
      TargetRules.Rule rule) {
    List<String> words = List.of(rule.text().substring(AS.length()).split(" ", -1));
    List<MachineOperand> all = new ArrayList<>(operands);
    if (operands.size() == opcode.operands().size()) {
      words.stream()
          .skip(1)
          .forEach(it -> all.add(new MachineOperand.Immediate(0, 0, Long.parseLong(it))));
    }
    return opcode
        .target()
        .opcode(opcode.name().replaceFirst(rule.keys().get(0), words.get(0)))
        .flatMap(other -> AssemblyLines.generated(spelling, other, all));
  }

  private static Optional<AssemblyLine> fill(
      OperandSpelling spelling, MachineOpcode opcode, List<MachineOperand> operands, String text) {
    List<AssemblyForm.Piece> pieces = new ArrayList<>();
    int done = 0;
    for (Matcher hole = HOLE.matcher(text); hole.find(); done = hole.end()) {
      pieces.add(new AssemblyForm.Literal(text.substring(done, hole.start())));
      boolean isRest = "+".equals(hole.group(2));
      Speller speller = hole.group(2) == null || isRest ? Speller.PLAIN : Speller.NONE;
      pieces.add(new AssemblyForm.Hole(Integer.parseInt(hole.group(1)), speller, isRest));
    }
    pieces.add(new AssemblyForm.Literal(text.substring(done)));
    return new LineWriter(spelling, opcode, operands, "")
        .write(new AssemblyForm.Text(pieces, List.of()));
  }
}
