package mirls.passes.analysis;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import mirls.grammar.text.Edit;
import mirls.grammar.text.Span;
import mirls.passes.check.Check;
import mirls.passes.check.Findings;
import mirls.passes.check.Fix;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.IrRoles;
import mirls.passes.roles.MachineRoles;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** One unit with the areas of its language. */
record Unit<S extends Scope>(S scope, Areas<S> areas) {
  /** A check that fails is logged, and costs only its own findings. */
  void check(Findings findings, Consumer<RuntimeException> log) {
    for (Check<S> check : areas.checks()) {
      try {
        check.check(scope, findings);
      } catch (CancellationException cancelled) {
        throw cancelled;
      } catch (RuntimeException failure) {
        log.accept(failure);
      }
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

  List<Edit> run(String passName) {
    return areas.passes().stream()
        .filter(pass -> pass.name().equals(passName))
        .flatMap(pass -> pass.run(scope).stream())
        .toList();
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
