package mirls.passes.verify.ir.debug;

import static mirls.passes.verify.ir.values.Unmet.unless;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mirls.grammar.ir.Metadata;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;

/**
 * Marks an operation of a {@code DIExpression} that LLVM refuses, misses operands or is misplaced.
 */
final class DebugExpressions {
  static final String FRAGMENT = "DW_OP_LLVM_fragment";
  static final String ENTRY_VALUE = "DW_OP_LLVM_entry_value";

  private static final Pattern REGISTER = Pattern.compile("DW_OP_reg\\d+|[89]\\d|10\\d|11[01]");
  private static final Pattern BASE_REGISTER =
      Pattern.compile("DW_OP_breg\\d+|11[2-9]|1[23]\\d|14[0-3]");

  /** By name, and by number. */
  private static final Map<String, Known> OPERATIONS = read();

  private record Known(String name, int operands) {}

  private DebugExpressions() {}

  private static Map<String, Known> read() {
    WordLists table = new WordLists(DebugExpressions.class, "debug-operations.txt");
    Map<String, Known> operations = new HashMap<>();
    for (String list : table.names()) {
      for (String entry : table.get(list)) {
        List<String> spellings = List.of(entry.split("=", -1));
        Known known = new Known(spellings.get(0), list.charAt(list.length() - 1) - '0');
        spellings.forEach(it -> operations.put(it, known));
      }
    }
    return operations;
  }

  static void check(Placed<Metadata.Specialized> placed, Findings findings) {
    List<Metadata.Field> fields = placed.node().fields();
    for (int index = 0; index < fields.size(); ) {
      String word = wordAt(fields, index);
      Known operation = OPERATIONS.get(word);
      String fault =
          operation != null
              ? inPlace(operation, fields, index)
              : inOther(word, index + 1 < fields.size());
      if (!fault.isEmpty()) {
        findings.warning(placed.span(fields.get(index)), Code.IR_METADATA, word + fault);
      }
      // LLVM looks no further than a register or an entry value.
      if (operation == null || operation.name.equals(ENTRY_VALUE) || !fault.isEmpty()) {
        return;
      }
      index += 1 + operation.operands;
    }
  }

  private static String inOther(String word, boolean hasOperand) {
    if (BASE_REGISTER.matcher(word).matches()) {
      return unless(hasOperand, " takes 1 operand");
    }
    return unless(
        REGISTER.matcher(word).matches() || !word.matches("DW_\\w+|0|[1-9]\\d{0,17}"),
        " is not among the operations that LLVM takes in an expression");
  }

  private static String inPlace(Known operation, List<Metadata.Field> fields, int index) {
    int next = index + 1 + operation.operands;
    if (next > fields.size()) {
      return " takes " + Wording.count(operation.operands, "operand");
    }
    return switch (operation.name) {
      case FRAGMENT -> unless(next == fields.size(), " comes last");
      case "DW_OP_stack_value" ->
          unless(
              next == fields.size() || nameAt(fields, next).equals(FRAGMENT),
              " comes last, or right before a fragment");
      case "DW_OP_swap" -> unless(fields.size() > 1, " needs two values on the stack");
      case ENTRY_VALUE ->
          unless(
              index == startOf(fields) && wordAt(fields, index + 1).equals("1"),
              " comes first, and its operand is 1");
      default -> "";
    };
  }

  static boolean isEntryValue(Metadata.Specialized expression) {
    List<Metadata.Field> fields = expression.fields();
    return startOf(fields) < fields.size() && nameAt(fields, startOf(fields)).equals(ENTRY_VALUE);
  }

  /** An expression may first push the value that it is about. */
  private static int startOf(List<Metadata.Field> fields) {
    return fields.size() > 1
            && nameAt(fields, 0).equals("DW_OP_LLVM_arg")
            && wordAt(fields, 1).equals("0")
        ? 2
        : 0;
  }

  private static String nameAt(List<Metadata.Field> fields, int index) {
    Known known = OPERATIONS.get(wordAt(fields, index));
    return known == null ? "" : known.name;
  }

  static String wordAt(List<Metadata.Field> fields, int index) {
    return fields.get(index).value() instanceof Metadata.Literal it ? it.text() : "";
  }
}
