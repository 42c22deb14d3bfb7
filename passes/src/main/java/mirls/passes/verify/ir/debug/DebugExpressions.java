package mirls.passes.verify.ir.debug;

import java.util.List;
import mirls.grammar.ir.Metadata;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;

/**
 * Marks an operation of a {@code DIExpression} that LLVM refuses, misses operands or is misplaced.
 */
final class DebugExpressions {
  private static final int MOST_OPERANDS = 2;
  private static final String FRAGMENT = "DW_OP_LLVM_fragment";

  private DebugExpressions() {}

  static void check(Placed<Metadata.Specialized> placed, Findings findings) {
    List<Metadata.Field> fields = placed.node().fields();
    for (int index = 0; index < fields.size(); ) {
      String operation = wordAt(fields, index);
      // An operation may be given by its number, and LLVM looks no further than a register.
      if (!operation.startsWith("DW_OP_")
          || operation.startsWith("DW_OP_reg")
          || operation.startsWith("DW_OP_breg")) {
        return;
      }
      int operands = operandsOf(operation);
      int next = index + 1 + operands;
      String fault = "";
      if (operands < 0) {
        fault = " is not among the operations that LLVM takes in an expression";
      } else if (next > fields.size()) {
        fault = " takes " + Wording.count(operands, "operand");
      } else if (next < fields.size() && operation.equals(FRAGMENT)) {
        fault = " comes last";
      } else if (next < fields.size()
          && operation.equals("DW_OP_stack_value")
          && !wordAt(fields, next).equals(FRAGMENT)) {
        fault = " comes last, or right before a fragment";
      }
      if (!fault.isEmpty()) {
        findings.warning(placed.span(fields.get(index)), Code.IR_METADATA, operation + fault);
        return;
      }
      index = next;
    }
  }

  private static int operandsOf(String operation) {
    for (int count = 0; count <= MOST_OPERANDS; count++) {
      if (DebugReferences.TABLE.get("operands-" + count).contains(operation)) {
        return count;
      }
    }
    return -1;
  }

  private static String wordAt(List<Metadata.Field> fields, int index) {
    return fields.get(index).value() instanceof Metadata.Literal it ? it.text() : "";
  }
}
