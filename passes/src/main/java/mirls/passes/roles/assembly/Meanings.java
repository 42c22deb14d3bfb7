package mirls.passes.roles.assembly;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.MachineOperand;
import mirls.passes.roles.AssemblyLine;
import mirls.passes.roles.AssemblyLine.Part;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.Places;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Speller.Spelt;

/** Puts into words what an operand's part of the assembly shows: {@code 5 x 8 = 40 bytes}. */
record Meanings(RoleSheet sheet, MachineOpcode opcode, Optional<AssemblyLine> line) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final int LEAST_IN_HEX = 65;

  List<Part> parts(int index) {
    return line.map(it -> it.partsOf(index)).orElse(List.of());
  }

  /** Whether it is written as a number, whatever its value. */
  boolean isNumber(int index) {
    return parts(index).stream()
        .anyMatch(
            it ->
                it.spelt().scale() != 0
                    || Places.matches("[ ,#$]*-?[\\d.][\\w.+-]*", it.spelt().text()));
  }

  /** Tells what the glossary has on the operand, if anything. */
  void lookUp(int index) {
    OperandGlossary.Entry entry =
        OperandGlossary.find(opcode, index, parts(index).stream().map(Part::speller).toList())
            .orElse(null);
    if (entry == null) {
      return;
    }
    String own = entry.ofValue(sheet.text(index)).orElse("");
    String role = entry.role().isEmpty() ? sheet.role(index).role() : entry.role();
    if (sheet.immediate(index).isEmpty()) {
      String name = entry.role().isEmpty() ? role : withKind(index, role);
      sheet.describe(
          index,
          name,
          joined(own.isEmpty() ? entry.description() : own, spelling(index), expected(index)));
      return;
    }
    String written = written(index);
    boolean isWord =
        !parts(index).isEmpty()
            && !Places.matches("[#$]?-?\\d.*", written)
            && (entry.description().isEmpty() || entry.role().isEmpty());
    String gloss = own.isEmpty() && isWord ? entry.ofWords(written) : own;
    String value =
        !own.isEmpty()
            ? ""
            : isWord
                ? written
                : isNumber(index) && entry.description().isEmpty() ? number(index, "") : "";
    String meaning = value.isEmpty() ? gloss : gloss.isEmpty() ? value : value + " (" + gloss + ")";
    String label = entry.role().isEmpty() ? sheet.role(index).label() : isWord ? written : "";
    sheet.put(
        OperandRole.described(
                index, sheet.role(index).span(), role, joined(entry.description(), meaning))
            .labelled(label));
  }

  void tell(int index, String role) {
    if (sheet.immediate(index).isPresent()) {
      sheet.describe(index, role + " (immediate)", joined(number(index, ""), limit(index)));
    } else {
      sheet.describe(index, withKind(index, role), joined(spelling(index), expected(index)));
    }
  }

  void tellOffset(int index, String role) {
    Optional<Spelt> spelt = lastSpelt(index);
    if (sheet.immediate(index).isEmpty()) {
      tell(index, role);
    } else if (spelt.filter(it -> it.scale() == 0 && !it.text().isEmpty()).isPresent()) {
      sheet.value(index, role, written(index), "");
    } else {
      boolean isScalable = line.filter(it -> it.text().contains("mul vl")).isPresent();
      String unit = isScalable ? "vector length" : "byte";
      String amount =
          spelt.filter(it -> it.scale() != 0).isPresent()
              ? number(index, unit)
              : sheet.immediate(index).orElseThrow() == 0 || spelt.isPresent() ? "none" : "";
      boolean isScaled =
          spelt
              .filter(it -> it.scale() != 0 && it.number() != sheet.immediate(index).orElseThrow())
              .isPresent();
      sheet.value(index, role, amount, isScaled ? count(spelt.orElseThrow().number(), unit) : "");
    }
  }

  /** For an operand of which only its spelling is known. */
  void tellUnwritten(int index) {
    if (line.isEmpty()) {
      return;
    }
    String written = written(index);
    String meaning =
        !written.isEmpty()
            ? "written " + written
            : sheet.immediate(index).isPresent()
                ? "with this value, the assembly leaves it out"
                : sheet.text(index).equals(MachineOperand.Register.NONE)
                    ? "none"
                    : "the assembly implies it, and does not name it";
    OperandRole role = sheet.role(index);
    sheet.describe(index, role.role(), joined(meaning, role.meaning()));
  }

  private String withKind(int index, String role) {
    return role + " (" + sheet.role(index).role() + ")";
  }

  /** What the tables say of a number does not hold for a symbol in its place. */
  private String expected(int index) {
    return sheet.instruction().operand(index) instanceof MachineOperand.Register
        ? sheet.role(index).meaning()
        : "";
  }

  private String limit(int index) {
    return opcode.limits().containsKey(index) ? sheet.role(index).meaning() : "";
  }

  private Optional<Spelt> lastSpelt(int index) {
    return line.flatMap(it -> it.lastPartOf(index)).map(Part::spelt);
  }

  private String written(int index) {
    return line.map(it -> it.writtenFor(index)).orElse("");
  }

  private String number(int index, String unit) {
    long value = sheet.immediate(index).orElseThrow();
    Spelt spelt = lastSpelt(index).orElse(null);
    if (spelt != null && spelt.scale() == 0) {
      return written(index).isEmpty() ? "" : "written " + written(index);
    }
    // A sign before the number is part of the pattern.
    long number =
        spelt == null
            ? value
            : Places.matches(".*- ?(0x)?[\\da-f]+", spelt.text()) && spelt.number() > 0
                ? -spelt.number()
                : spelt.number();
    String amount = unit.isEmpty() ? Long.toString(number) : count(number, unit);
    if (spelt != null && spelt.scale() > 1 && number == value * spelt.scale()) {
      return value + " x " + spelt.scale() + " = " + amount;
    }
    boolean isPlain = unit.isEmpty() && number == value;
    return !isPlain
        ? (unit.isEmpty() ? "written " + written(index) : amount)
        : value >= LEAST_IN_HEX ? value + " = 0x" + Long.toHexString(value) : "";
  }

  private static String count(long number, String unit) {
    return number + " " + unit + (Math.abs(number) == 1 ? "" : "s");
  }

  /** How a register or a symbol is written, where that differs from MIR. */
  private String spelling(int index) {
    String written = written(index);
    MachineOperand operand = sheet.instruction().operands().get(index);
    if (!(operand instanceof MachineOperand.Register register)) {
      return (operand instanceof MachineOperand.Flagged
                  || (operand instanceof MachineOperand.Symbol it
                      && it.kind() == MachineOperand.Symbol.Kind.MNEMONIC))
              && !written.isEmpty()
          ? "written " + written
          : "";
    } else if (!register.isPhysical()) {
      return "";
    } else if (sheet
            .target()
            .register(register.name())
            .filter(PhysicalRegister::isConstant)
            .isPresent()
        && register.isDef()) {
      return "the value is dropped";
    }
    return written.isEmpty()
            || written.contains(register.name().substring(1))
            || hasSameNumber(written, register.name())
        ? ""
        : "written " + written;
  }

  /** As {@code v4} and {@code $vgpr4} have, and {@code a0} and {@code $x10} have not. */
  private static boolean hasSameNumber(String one, String other) {
    return NUMBER
        .matcher(one)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .filter(
            number ->
                NUMBER.matcher(other).results().limit(1).anyMatch(it -> it.group().equals(number)))
        .isPresent();
  }

  private static String joined(String... facts) {
    return Stream.of(facts).filter(it -> !it.isEmpty()).collect(Collectors.joining("; "));
  }
}
