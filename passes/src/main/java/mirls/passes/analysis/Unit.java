package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mirls.grammar.text.Diagnostic;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.check.PassOutcome;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.explain.IrRoles;
import mirls.passes.roles.explain.MachineRoles;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** One unit with the areas of its language. */
record Unit<S extends Scope>(S scope, Areas<S> areas) {
  private record Finding(Diagnostic diagnostic, List<Fix> fixes) {}

  void check(Findings findings, Consumer<RuntimeException> log) {
    Findings oncePerStatement = new OncePerStatement(scope, findings);
    areas.rules().forEach(rule -> run(rule, oncePerStatement, log));
    areas.checks().forEach(check -> run(check, findings, log));
  }

  /** The same findings in the same order, from checks that run side by side. */
  void check(Findings findings, Workers workers, Consumer<RuntimeException> log) {
    // The checks that run a whole pass take longest, so they start first.
    List<Check<S>> all = Stream.concat(areas.checks().stream(), areas.rules().stream()).toList();
    List<List<Finding>> found = workers.map(all, check -> collect(check, log));
    int firstRule = areas.checks().size();
    replay(found.subList(firstRule, all.size()), new OncePerStatement(scope, findings));
    replay(found.subList(0, firstRule), findings);
  }

  private List<Finding> collect(Check<S> check, Consumer<RuntimeException> log) {
    List<Finding> found = new ArrayList<>();
    run(check, (diagnostic, fixes) -> found.add(new Finding(diagnostic, fixes)), log);
    return found;
  }

  private static void replay(List<List<Finding>> found, Findings findings) {
    found.stream().flatMap(List::stream).forEach(it -> findings.add(it.diagnostic, it.fixes));
  }

  /** A check that fails is logged, and costs only its own findings. */
  private void run(Check<S> check, Findings findings, Consumer<RuntimeException> log) {
    try {
      check.check(scope, findings);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException failure) {
      log.accept(failure);
    }
  }

  List<Fix> assists(int offset) {
    return areas.assists().stream()
        .flatMap(assist -> assist.offer(scope, offset).stream())
        .toList();
  }

  List<String> notes(int offset) {
    return areas.notes().stream().flatMap(note -> note.at(scope, offset).stream()).toList();
  }

  PassOutcome run(String passName) {
    return areas.passes().stream()
        .filter(pass -> pass.name().equals(passName))
        .findFirst()
        .map(pass -> pass.run(scope))
        .orElse(PassOutcome.NOTHING);
  }

  Optional<Explanation> explainAt(int offset) {
    if (scope instanceof MirScope mir) {
      return mir.instructionAt(offset).map(instruction -> MachineRoles.explain(mir, instruction));
    }
    return IrRoles.explainAt((IrScope) scope, offset);
  }

  List<Explanation> explainWithin(Span range) {
    if (scope instanceof MirScope mir) {
      return mir.instructions().stream()
          .filter(it -> it.span().touches(range))
          .map(it -> MachineRoles.explain(mir, it))
          .toList();
    }
    return IrRoles.explainWithin((IrScope) scope, range);
  }
}
