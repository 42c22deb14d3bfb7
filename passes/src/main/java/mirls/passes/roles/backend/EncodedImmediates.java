package mirls.passes.roles.backend;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import mirls.grammar.syntax.WordLists;
import mirls.passes.roles.RoleSheet;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;

/** Finds the immediates that hold a condition, a shift, a policy or the like, and decodes them. */
public final class EncodedImmediates {
  static final WordLists TABLE = new WordLists(EncodedImmediates.class, "encodings.txt");

  private record Places(Map<Integer, String> encodings) {}

  private EncodedImmediates() {}

  public static void decode(RoleSheet sheet) {
    Map<Integer, String> encodings =
        sheet
            .opcode()
            .map(it -> it.derived(Places.class, EncodedImmediates::find).encodings())
            .orElse(Map.of());
    encodings.forEach(
        (index, encoding) ->
            sheet
                .immediate(index)
                .ifPresent(
                    value -> {
                      Encodings.Decoded decoded =
                          Encodings.decode(encoding, value, sheet.subtarget().orElseThrow());
                      sheet.value(
                          index,
                          decoded.role(),
                          decoded.meaning(),
                          value == 0 && !decoded.mattersAtZero()
                              ? ""
                              : decoded.meaning().replaceFirst(" \\(.*", ""));
                    }));
    if (sheet.target().name().equals("ARM")) {
      encodings.keySet().stream()
          .filter(
              index ->
                  sheet
                      .opcode()
                      .flatMap(it -> it.operand(index + 1))
                      .filter(OperandInfo::isPredicate)
                      .isPresent())
          .forEach(
              index ->
                  sheet.describe(
                      index + 1, "flags that the condition reads", "$noreg if it always holds"));
    }
  }

  private static Places find(MachineOpcode opcode) {
    String prefix = opcode.target().name() + "/";
    Map<Integer, String> found = new TreeMap<>();
    for (String key : TABLE.names()) {
      for (String place : key.startsWith(prefix) ? TABLE.get(key) : Set.<String>of()) {
        IntStream.range(0, opcode.operands().size())
            .filter(index -> isAt(place, opcode, index))
            .forEach(index -> found.put(index, key.substring(prefix.length())));
      }
    }
    return new Places(found);
  }

  private static boolean isAt(String place, MachineOpcode opcode, int index) {
    OperandInfo info = opcode.operands().get(index);
    if (place.equals("predicate")) {
      return info.isPredicate()
          && info.classNames().isEmpty()
          && opcode.operand(index - 1).filter(OperandInfo::isPredicate).isEmpty();
    } else if (place.startsWith("name:")) {
      return place.equals("name:" + info.name());
    }
    String subject = place.substring(0, place.indexOf('#'));
    int number = Integer.parseInt(place.substring(subject.length() + 1));
    return subject.startsWith("like:")
        ? hasTypeOf(
            info,
            opcode
                .target()
                .opcode(subject.substring("like:".length()))
                .flatMap(it -> it.operand(number)))
        : number == index && opcode.name().matches(subject);
  }

  /**
   * Another release may lack the model, or not yet give it a type of its own, which is a number.
   */
  private static boolean hasTypeOf(OperandInfo info, Optional<OperandInfo> model) {
    return Character.isDigit(info.type().charAt(0))
        && model.filter(it -> it.type().equals(info.type())).isPresent();
  }
}
