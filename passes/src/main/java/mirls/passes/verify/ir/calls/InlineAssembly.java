package mirls.passes.verify.ir.calls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Instruction;
import mirls.grammar.ir.Opcode;
import mirls.grammar.ir.Type;
import mirls.grammar.ir.Value;
import mirls.grammar.text.Code;
import mirls.grammar.text.Wording;
import mirls.passes.check.Findings;
import mirls.passes.roles.ir.IrCall;
import mirls.passes.scope.IrScope;
import mirls.passes.types.ResultTypes;
import mirls.passes.types.Types;

/** Marks inline assembly whose constraints disagree with the arguments, result or labels. */
public final class InlineAssembly {
  private InlineAssembly() {}

  public static void check(IrScope scope, IrCall site, Findings findings) {
    if (site.call().callee().value() instanceof Value.InlineAsm asm) {
      fault(scope, site.instruction(), site.call(), asm.constraints().text())
          .ifPresent(
              message -> findings.error(site.span(asm.constraints()), Code.IR_INLINE_ASM, message));
    }
  }

  private static Optional<String> fault(
      IrScope scope, Instruction instruction, Instruction.Call call, String written) {
    List<String> constraints = written.isEmpty() ? List.of() : List.of(written.split(",", -1));
    List<String> passed = new ArrayList<>();
    int results = 0;
    int labels = 0;
    int reached = 0;
    for (int index = 0; index < constraints.size(); index++) {
      String constraint = constraints.get(index);
      String malformed = written.contains("\\") ? "" : Constraints.fault(constraints, index);
      if (!malformed.isEmpty()) {
        return Optional.of(malformed);
      }
      int stage = constraint.startsWith("=") ? 0 : constraint.startsWith("~") ? 2 : 1;
      if (stage < reached) {
        return Optional.of(
            "expected outputs, then inputs and labels, then clobbers, but "
                + Wording.quote(constraint)
                + " comes too late");
      }
      reached = stage;
      if (constraint.startsWith("=") && !constraint.startsWith("=*")) {
        results++;
      } else if (constraint.startsWith("!")) {
        labels++;
      } else if (!constraint.startsWith("~")) {
        passed.add(constraint);
      }
    }
    Types types = Types.of(scope);
    Type result = types.body(ResultTypes.calledAs(instruction, types).result());
    int returned =
        result == Type.Simple.VOID
            ? 0
            : result instanceof Type.Struct struct ? struct.fields().size() : 1;
    int targets = instruction.opcode() == Opcode.CALLBR ? instruction.blocks().size() - 1 : 0;
    if (ResultTypes.calledAs(instruction, types).variadic()) {
      return Optional.of("inline assembly cannot be variadic");
    }
    // LLVM lets a call drop a single output, but not wrap it in a struct.
    if (results == 1 && result instanceof Type.Struct && returned == 1) {
      return Optional.of("a single output is returned as it is, not in a struct");
    } else if (results == 0 && returned == 0 && result != Type.Simple.VOID) {
      return Optional.of("assembly without outputs returns void");
    } else if (results != returned && !(results == 1 && result == Type.Simple.VOID)) {
      return mismatch(results, "output", "the call returns " + Wording.count(returned, "value"));
    } else if (passed.size() != call.arguments().size()) {
      return mismatch(
          passed.size(),
          "input",
          "the call has " + Wording.count(call.arguments().size(), "argument"));
    } else if (labels != targets) {
      return mismatch(labels, "label", "the call has " + Wording.count(targets, "indirect target"));
    }
    for (int index = 0; index < passed.size(); index++) {
      boolean indirect = passed.get(index).matches("=?\\*.*");
      if (indirect
          != Attribute.find(call.arguments().get(index).attributes(), "elementtype").isPresent()) {
        return Optional.of(
            "argument "
                + index
                + " needs an 'elementtype' if, and only if, its constraint has a '*'");
      }
    }
    return Optional.empty();
  }

  private static Optional<String> mismatch(int count, String noun, String actual) {
    return Optional.of("the constraints name " + Wording.count(count, noun) + ", but " + actual);
  }
}
