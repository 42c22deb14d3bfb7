package mirls.passes.roles.generic;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.text.Word;
import mirls.passes.glossary.FloatClasses;
import mirls.passes.glossary.Glossary;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.RegisterClass;

/** The decoders that {@code generic-opcodes.txt} names. Each leaves alone what it cannot read. */
final class GenericValues {
  static final Glossary TABLE = new Glossary(GenericValues.class, "generic-values.txt");

  private GenericValues() {}

  static void decode(RoleSheet sheet, int index, String role, String decoder) {
    MachineOperand operand = sheet.instruction().operands().get(index);
    if (operand instanceof MachineOperand.Immediate number) {
      ofNumber(sheet, decoder, number.value())
          .ifPresent(it -> sheet.value(index, role, it, shortForm(it)));
    } else {
      ofOther(sheet, decoder, operand).ifPresent(it -> sheet.value(index, role, it, ""));
    }
  }

  private static String shortForm(String meaning) {
    int remark = meaning.indexOf(" (");
    return remark < 0 ? meaning : meaning.substring(0, remark);
  }

  private static Optional<String> ofNumber(RoleSheet sheet, String decoder, long value) {
    return switch (decoder) {
      case "float-classes" -> FloatClasses.ofMask(value);
      case "register-class" ->
          // Each release numbers its classes anew.
          sheet.scope().yardstick().fitsTables() && value == (int) value
              ? sheet.target().registerClass((int) value).map(RegisterClass::name)
              : Optional.empty();
      default -> TABLE.sentence(decoder, Long.toString(value));
    };
  }

  private static Optional<String> ofOther(RoleSheet sheet, String decoder, MachineOperand operand) {
    if (operand instanceof MachineOperand.FrameDirective directive) {
      return withArguments(decoder, directive.name(), directive.arguments());
    } else if (operand instanceof MachineOperand.TypedConstant constant) {
      return decoder.equals("constant") ? ConstantValue.describe(constant) : Optional.empty();
    } else if (operand instanceof MachineOperand.Register register) {
      return TABLE.sentence(decoder, register.name());
    } else if (operand instanceof MachineOperand.Built built) {
      return switch (built.kind()) {
        case INTEGER_PREDICATE -> comparison(sheet, decoder, "int/", built);
        case FLOAT_PREDICATE -> comparison(sheet, decoder, "float/", built);
        case SHUFFLE_MASK ->
            decoder.equals("shuffle")
                ? ShuffleLanes.describe(sheet, built.arguments())
                : Optional.empty();
        case DEBUG_INSTRUCTION_REFERENCE -> withArguments(decoder, "dbg", built.arguments());
        default -> Optional.empty();
      };
    }
    return Optional.empty();
  }

  private static Optional<String> comparison(
      RoleSheet sheet, String decoder, String prefix, MachineOperand.Built predicate) {
    return predicate.arguments().stream()
        .findFirst()
        .flatMap(word -> TABLE.sentence(decoder, prefix + word.text()))
        .flatMap(text -> Template.fill(text, it -> OperandText.of(sheet, Integer.parseInt(it))));
  }

  private static Optional<String> withArguments(String decoder, String word, List<Word> arguments) {
    return TABLE
        .sentence(decoder, word)
        .flatMap(
            text ->
                Template.fill(
                    text,
                    it -> arguments.stream().skip(Long.parseLong(it)).findFirst().map(Word::text)))
        .map(text -> text.replace("+ -", "- "));
  }
}
