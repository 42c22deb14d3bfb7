package mirls.passes.fold;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs straight-line integer code for one lane. It shares nothing with the pass, not even a parser.
 */
final class Evaluator {
  private static final Pattern LINE = Pattern.compile("\\s*(?:(%\\d+):\\w+ = )?([A-Z]\\w+) (.*)");
  private static final long WORD = 0xFFFFFFFFL;

  private final Map<String, Long> registers;

  private Evaluator(Map<String, Long> inputs) {
    registers = new HashMap<>(inputs);
  }

  /** The values of the implicit operands of S_ENDPGM. */
  static List<Long> run(String file, Map<String, Long> inputs) {
    Evaluator evaluator = new Evaluator(inputs);
    for (String text : file.lines().toList()) {
      Matcher line = LINE.matcher(text);
      if (!line.matches()) {
        continue;
      }
      List<String> operands = List.of(line.group(3).split(", ", -1));
      if (line.group(2).equals("S_ENDPGM")) {
        return operands.stream()
            .skip(1)
            .map(it -> evaluator.read(it.replace("implicit ", "")))
            .toList();
      }
      List<Long> values =
          operands.stream()
              .filter(it -> !it.matches("implicit.*|%subreg.*"))
              .map(evaluator::read)
              .toList();
      long result = compute(line.group(2).replaceAll("^[SV]_|_e32$|_e64$", ""), values);
      evaluator.registers.put(line.group(1), text.contains("reg_64 =") ? result : result & WORD);
    }
    throw new AssertionError("no S_ENDPGM in " + file);
  }

  private long read(String operand) {
    if (operand.matches("-?\\d+")) {
      return Long.parseLong(operand);
    }
    String name = operand.replaceAll("\\.sub[01]", "");
    long whole = Objects.requireNonNull(registers.get(name), name + " is not defined");
    return operand.endsWith(".sub1")
        ? whole >>> 32
        : operand.endsWith(".sub0") ? whole & WORD : whole;
  }

  private static long compute(String operation, List<Long> values) {
    long a = values.get(0);
    long b = values.size() > 1 ? values.get(1) : 0;
    return switch (operation) {
      case "COPY",
          "MOV_B32",
          "MOV_B64",
          "MOV_B64_IMM_PSEUDO",
          "MOV_B64_PSEUDO",
          "READFIRSTLANE_B32" ->
          a;
      case "REG_SEQUENCE" -> (b << 32) | (a & WORD);
      case "NOT_B32" -> ~a;
      case "AND_B32", "AND_B64" -> a & b;
      case "OR_B32" -> a | b;
      case "XOR_B32", "XOR_B64" -> a ^ b;
      case "XNOR_B32" -> ~a ^ b;
      case "NAND_B32" -> ~a | ~b;
      case "NOR_B32" -> ~a & ~b;
      case "ANDN2_B32" -> a & ~b;
      case "ORN2_B32" -> a | ~b;
      case "ADD_I32", "ADD_U32" -> a + b;
      case "ADD3_U32" -> a + b + values.get(2);
      case "SUB_I32", "SUB_U32" -> a - b;
      case "SUBREV_U32" -> b - a;
      case "LSHL_B32" -> a << (b & 31);
      case "LSHR_B32" -> (a & WORD) >> (b & 31);
      case "ASHR_I32" -> (a << 32) >> (32 + (b & 31));
      case "LSHLREV_B32", "LSHRREV_B32", "ASHRREV_I32" ->
          compute(operation.replace("REV", ""), List.of(b, a));
      default -> throw new AssertionError("cannot evaluate " + operation);
    };
  }
}
