package mirls.passes.roles.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Operand;
import mirls.grammar.ir.Operation;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.syntax.WordLists;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.flow.Contents;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.OperandRole;
import mirls.passes.roles.call.CallRoles;
import mirls.passes.roles.call.FixedOperands;
import mirls.passes.roles.gep.GepReadings;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Explains any instruction or constant expression of IR. */
public final class IrRoles {
  private static final WordLists NAMES = new WordLists(IrRoles.class, "ir-operands.txt");

  private IrRoles() {}

  /** The instruction at an offset, or the innermost GEP expression if the offset is in one. */
  public static Optional<Explanation> explainAt(IrScope scope, int offset) {
    return innermostGep(scope, offset)
        .map(gep -> explainExpression(scope, gep))
        .or(() -> scope.instructionAt(offset).map(instruction -> explain(scope, instruction)));
  }

  /** The instructions and the GEP expressions that touch a range, in source order. */
  public static List<Explanation> explainWithin(IrScope scope, Span range) {
    List<Explanation> all = new ArrayList<>();
    for (Placed<Operation> placed : Contents.of(scope).operations()) {
      if (!placed.span().touches(range)) {
        continue;
      }
      if (placed.node() instanceof Instruction instruction) {
        all.add(explain(scope, placed.with(instruction)));
      } else if (placed.node().opcode() == Opcode.GETELEMENTPTR) {
        all.add(explainExpression(scope, placed));
      }
    }
    return all;
  }

  private static Optional<Placed<Operation>> innermostGep(IrScope scope, int offset) {
    return Contents.at(scope, offset).operations().stream()
        .filter(it -> it.node() instanceof Value.Expression && it.span().touches(offset))
        .filter(it -> it.node().opcode() == Opcode.GETELEMENTPTR)
        .reduce((outer, inner) -> inner);
  }

  private static Explanation explainExpression(IrScope scope, Placed<Operation> gep) {
    int start = gep.span().start();
    return GepReadings.explain(
        scope, gep, new Span(start, start + gep.node().opcode().keyword().length()));
  }

  private static Explanation explain(IrScope scope, Placed<Instruction> placed) {
    Instruction instruction = placed.node();
    Span opcode = placed.span(instruction.opcodeWord());
    if (instruction.opcode() == Opcode.GETELEMENTPTR) {
      return GepReadings.explain(scope, placed.with(instruction), opcode);
    }
    List<OperandRole> roles = new ArrayList<>();
    if (instruction.call() != null) {
      roles.addAll(CallRoles.of(scope, placed));
    } else {
      for (Operand operand : instruction.operands()) {
        int index = roles.size();
        boolean fixed = FixedOperands.role(scope, instruction, index).isPresent();
        roles.add(
            OperandRole.described(
                index,
                placed.span(operand),
                role(instruction, index),
                fixed ? "must stay constant" : ""));
      }
    }
    Type result = ResultTypes.of(instruction, Types.of(scope));
    boolean yields = result != null && result != Type.Simple.VOID;
    return new Explanation(
        opcode, roles, yields ? List.of("The result has the type " + result + ".") : List.of());
  }

  private static String role(Instruction instruction, int index) {
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.PHI) {
      return "value when coming from " + instruction.blocks().get(index).text();
    }
    if (opcode == Opcode.SWITCH && index > 0) {
      return "case that leads to " + instruction.blocks().get(index).text();
    }
    Set<String> own = NAMES.get(opcode.keyword());
    List<String> names = List.copyOf(own.isEmpty() ? NAMES.get(opcode.family().name()) : own);
    return names.get(Math.min(index, names.size() - 1)).replace('_', ' ');
  }
}
