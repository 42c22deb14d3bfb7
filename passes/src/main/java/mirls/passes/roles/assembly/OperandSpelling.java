package mirls.passes.roles.assembly;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.grammar.text.Wording;
import mirls.passes.tables.AssemblyTable;
import mirls.passes.tables.PhysicalRegister;
import mirls.passes.tables.Speller;
import mirls.passes.tables.Speller.Spelt;
import mirls.passes.tables.Subtarget;
import mirls.passes.tables.Target;

/**
 * Spells any kind of operand for a hole. What has no spelling yet keeps the name that MIR gives it.
 */
record OperandSpelling(AssemblyTable table, Subtarget subtarget, AssemblyTable.Style style) {

  /** What a branch of a form calls the operand; empty if no branch can be for it. */
  String caseOf(MachineOperand flagged) {
    MachineOperand operand = flagged.bare();
    if (operand instanceof MachineOperand.Register register) {
      return isNone(register) ? "r0" : physical(register).map(it -> "r" + it.number()).orElse("");
    }
    OptionalLong number = numberOf(operand);
    return number.isPresent() ? Long.toString(number.getAsLong()) : "s";
  }

  static boolean areOneRegister(MachineOperand one, MachineOperand other) {
    return one instanceof MachineOperand.Register first
        && other instanceof MachineOperand.Register second
        && nameOf(first).equals(nameOf(second));
  }

  Optional<Spelt> spell(MachineOperand flagged, Speller speller) {
    MachineOperand operand = flagged.bare();
    OptionalLong number = numberOf(operand);
    if (number.isPresent()) {
      return speller.number(number.getAsLong());
    } else if (operand instanceof MachineOperand.Register register) {
      return register(register, speller).map(Spelt::word);
    } else if (operand instanceof MachineOperand.Slot slot && slot.isFrameIndex()) {
      return speller.standIn(nameOf(slot)).map(Spelt::word);
    } else if (operand instanceof MachineOperand.TypedConstant constant) {
      return speller.symbol(constant.literal()).map(Spelt::word);
    }
    List<Word> flags = flagged instanceof MachineOperand.Flagged it ? it.flags() : List.of();
    return symbol(operand, flags).flatMap(speller::symbol).map(Spelt::word);
  }

  static OptionalLong numberOf(MachineOperand operand) {
    if (operand instanceof MachineOperand.Immediate immediate) {
      return OptionalLong.of(immediate.value());
    }
    return operand instanceof MachineOperand.TypedConstant constant
            && constant.isInteger()
            && constant.literal().matches("-?\\d{1,18}")
        ? OptionalLong.of(Long.parseLong(constant.literal()))
        : OptionalLong.empty();
  }

  private Optional<String> register(MachineOperand.Register register, Speller speller) {
    if (isNone(register)) {
      return speller.register(0, Optional.empty());
    }
    // WebAssembly's few physical registers are never printed.
    return register.isVirtual() || subtarget.target().name().equals("WebAssembly")
        ? speller.standIn(nameOf(register))
        : physical(register)
            .flatMap(it -> speller.register(it.number(), table.name(style.dialect(), it)));
  }

  private static boolean isNone(MachineOperand.Register register) {
    return register.name().equals(MachineOperand.Register.NONE);
  }

  private Optional<PhysicalRegister> physical(MachineOperand.Register register) {
    return register.isPhysical() && register.subRegister() == null
        ? subtarget.target().register(register.name())
        : Optional.empty();
  }

  private static String nameOf(MachineOperand.Register register) {
    Word part = register.subRegister();
    return part == null ? register.name() : register.name() + "." + part.text();
  }

  private static String nameOf(MachineOperand.Slot slot) {
    return slot.kind().prefix() + Integer.toUnsignedString(slot.number());
  }

  private Optional<String> symbol(MachineOperand operand, List<Word> flags) {
    if (operand instanceof MachineOperand.Slot slot) {
      return Optional.of(relocated(nameOf(slot), false, slot.offset(), flags));
    } else if (operand instanceof MachineOperand.Symbol symbol) {
      boolean isLinked = symbol.kind() != MachineOperand.Symbol.Kind.MC_SYMBOL;
      String name = symbol.name().replaceFirst("^[@&](?=\\D)", "");
      return switch (symbol.kind()) {
        case GLOBAL, EXTERNAL, MC_SYMBOL ->
            Optional.of(relocated(Wording.shorten(name), isLinked, symbol.offset(), flags));
        default -> Optional.empty();
      };
    } else if (operand instanceof MachineOperand.Built built
        && built.kind() == MachineOperand.Built.Kind.BLOCK_ADDRESS) {
      String names = built.arguments().stream().map(Word::text).collect(Collectors.joining(", "));
      return Optional.of(
          relocated("blockaddress(" + Wording.shorten(names) + ")", false, built.offset(), flags));
    }
    return Optional.empty();
  }

  private String relocated(String name, boolean isLinked, long offset, List<Word> flags) {
    String pattern =
        flagBits(flags)
            .flatMap(bits -> table.relocation(subtarget, bits))
            .orElseGet(() -> unspelt(flags));
    // Mach-O puts an underscore before the names that the linker sees.
    pattern = isLinked ? pattern : pattern.replace("_" + Speller.MARK, Speller.MARK);
    String addend = offset == 0 ? "" : (offset > 0 ? "+" : "") + offset;
    return pattern.contains(Speller.MARK + ")")
        ? pattern.replace(Speller.MARK, name + addend)
        : pattern.replace(Speller.MARK, name) + addend;
  }

  private static String unspelt(List<Word> flags) {
    return flags.isEmpty()
        ? Speller.MARK
        : flags.stream()
            .map(Word::text)
            .collect(Collectors.joining(",", "", "(" + Speller.MARK + ")"));
  }

  private Optional<Long> flagBits(List<Word> flags) {
    Target target = subtarget.target();
    Optional<Long> bits = Optional.of(0L);
    for (Word flag : flags) {
      Optional<Long> own =
          target.directFlags().find(flag.text()).or(() -> target.bitmaskFlags().find(flag.text()));
      bits = bits.flatMap(sum -> own.map(it -> sum | it));
    }
    return bits;
  }
}
