package mirls.passes.roles;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import mirls.passes.tables.MachineOpcode;
import mirls.passes.tables.OperandInfo;

/**
 * How a resource says which operands it means.
 *
 * <pre>
 * PATTERN#N   operand N of the opcodes that match the pattern; -1 is the last
 * PATTERN#N/M the same, if it has M operands, as it may not in another release
 * tied:PATTERN the sources of those opcodes that are tied to a result
 * like:OP#N   any operand of the type that operand N of OP has
 * name:NAME   any operand with a name that matches
 * class:NAME  any operand with a class that matches
 * predicate   the first of the operands that make an instruction conditional
 * </pre>
 */
public final class Places {
  private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

  private Places() {}

  public static boolean isAt(String place, MachineOpcode opcode, int index) {
    OperandInfo info = opcode.operands().get(index);
    String rest = place.substring(place.indexOf(':') + 1);
    if (place.equals("predicate")) {
      return info.isPredicate()
          && info.classNames().isEmpty()
          && opcode.operand(index - 1).filter(OperandInfo::isPredicate).isEmpty();
    } else if (place.startsWith("name:")) {
      return matches(rest, info.name());
    } else if (place.startsWith("tied:")) {
      return info.tiedTo() >= 0 && matches(rest, opcode.name());
    } else if (place.startsWith("class:")) {
      return info.classNames().stream().anyMatch(it -> matches(rest, it));
    }
    String subject = rest.substring(0, rest.indexOf('#'));
    String[] numbers = rest.substring(subject.length() + 1).split("/", -1);
    int number = Integer.parseInt(numbers[0]);
    if (numbers.length > 1 && Integer.parseInt(numbers[1]) != opcode.operands().size()) {
      return false;
    }
    return place.startsWith("like:")
        ? hasTypeOf(info, opcode.target().opcode(subject).flatMap(it -> it.operand(number)))
        : (number < 0 ? number + opcode.operands().size() : number) == index
            && matches(subject, opcode.name());
  }

  /** For the patterns of resources, each of which is compiled once. */
  public static boolean matches(String pattern, String name) {
    return PATTERNS.computeIfAbsent(pattern, Pattern::compile).matcher(name).matches();
  }

  /**
   * Another release may lack the model, or not yet give it a type of its own, which is a number.
   */
  private static boolean hasTypeOf(OperandInfo info, Optional<OperandInfo> model) {
    return Character.isDigit(info.type().charAt(0))
        && model.filter(it -> it.type().equals(info.type())).isPresent();
  }
}
