package mirls.passes.verify.mir.registers;

import java.util.List;
import java.util.Optional;
import mirls.grammar.mir.MachineOperand;
import mirls.grammar.mir.RegisterFlag;
import mirls.grammar.text.Code;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Severity;
import mirls.passes.check.Findings;
import mirls.passes.flow.Mention;
import mirls.passes.flow.MirFlow;
import mirls.passes.flow.Point;
import mirls.passes.flow.VirtualRegister;
import mirls.passes.scope.MirScope;
import mirls.passes.verify.mir.backend.BackendRules;

/** Marks the first use of each virtual register that may hold no value there. */
public final class VirtualLiveness {
  private static final Code CODE = Code.MIR_LIVENESS;

  private VirtualLiveness() {}

  public static void check(MirScope scope, VirtualRegister register, Findings findings) {
    MirFlow flow = MirFlow.of(scope);
    if (scope.is("tracksRegLiveness")
        && flow.isWhole()
        && BackendRules.of(scope.target()).definesBeforeUse()) {
      firstFault(flow, register.mentions()).ifPresent(findings::add);
    }
  }

  private static Optional<Diagnostic> firstFault(MirFlow flow, List<Mention> mentions) {
    Mention definition = null;
    int definitions = 0;
    for (Mention mention : mentions) {
      if (mention.register().isDef()) {
        definition = mention;
        definitions++;
      }
    }
    Mention kill = null;
    for (Mention use : mentions) {
      kill =
          kill != null && kill.site().block() == use.site().block() && !redefines(use, kill)
              ? kill
              : null;
      if (!use.isRead()) {
        continue;
      }
      String fault = "";
      if (definition == null) {
        fault = " is never defined";
      } else if (kill != null
          && !kill.site().equals(use.site())
          && !use.site().bundled()
          && !use.site().isPhi()) {
        fault = " is marked 'killed' on the " + kill.site().opcode() + " above";
      } else if (definitions == 1 && flow.hasSoundGraph() && !reaches(flow, definition, use)) {
        fault =
            definition.site().block() == use.site().block() && !use.site().isPhi()
                ? " is defined only further down"
                : " is not defined on every path to this use";
      }
      if (!fault.isEmpty()) {
        // LLVM asks only that predecessors supply a value, and the entry block has none.
        boolean overlooked = definition != null && kill == null && use.site().block() == 0;
        return Optional.of(
            new Diagnostic(
                use.span(),
                overlooked ? Severity.WARNING : Severity.ERROR,
                CODE,
                use.register().name() + fault));
      }
      kill =
          use.register().has(RegisterFlag.KILLED) && !use.site().isPhi() && !isRedefinedAtOnce(use)
              ? use
              : kill;
    }
    return Optional.empty();
  }

  private static boolean redefines(Mention mention, Mention kill) {
    return mention.register().isDef() && mention.site().position() >= kill.site().position();
  }

  private static boolean isRedefinedAtOnce(Mention use) {
    return use.site().instruction().operands().stream()
        .anyMatch(
            it ->
                it instanceof MachineOperand.Register def
                    && def.isDef()
                    && def.name().equals(use.register().name()));
  }

  private static boolean reaches(MirFlow flow, Mention definition, Mention use) {
    Point read = flow.pointOf(use);
    return read == null || flow.graph().dominators().precedes(definition.site(), read);
  }
}
