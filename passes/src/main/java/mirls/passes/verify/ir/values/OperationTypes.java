package mirls.passes.verify.ir.values;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Code;
import mirls.grammar.text.Placed;
import mirls.passes.check.Findings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.TypeClass;
import mirls.passes.types.Types;

/** Marks an operand whose type its instruction does not take. */
public final class OperationTypes {
  private record Need(int operand, TypeClass kind) {}

  private static final Map<Opcode, List<Need>> NEEDS = needs();

  private OperationTypes() {}

  private static Map<Opcode, List<Need>> needs() {
    WordLists table = new WordLists(OperationTypes.class, "operand-types.txt");
    Map<Opcode, List<Need>> needs = new EnumMap<>(Opcode.class);
    for (Opcode opcode : Opcode.values()) {
      Set<String> own = table.get(opcode.keyword());
      needs.put(
          opcode,
          (own.isEmpty() ? table.get(opcode.family().name()) : own)
              .stream()
                  .map(it -> new Need(it.charAt(0) - '0', TypeClass.named(it.substring(2))))
                  .toList());
    }
    return needs;
  }

  public static void check(IrScope scope, Placed<Operation> placed, Findings findings) {
    List<Operand> operands = placed.node().operands();
    Types types = Types.of(scope);
    for (Need need : NEEDS.getOrDefault(placed.node().opcode(), List.of())) {
      Type type =
          need.operand < operands.size() ? types.normal(operands.get(need.operand).type()) : null;
      // Whether bytes can be shifted is not settled.
      boolean shiftsBytes =
          type != null
              && type.scalar() instanceof Type.Bits
              && (placed.node().opcode() == Opcode.SHL || placed.node().opcode() == Opcode.LSHR);
      if (type != null && !shiftsBytes && !need.kind.holds(type, types)) {
        findings.error(
            placed.span(operands.get(need.operand)), Code.IR_TYPE, need.kind.complaint(type));
        return;
      }
    }
  }
}
