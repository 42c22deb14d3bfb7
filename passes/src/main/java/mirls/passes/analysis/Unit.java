package mirls.passes.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Span;
import mirls.passes.check.Fix;
import mirls.passes.check.PassOutcome;
import mirls.passes.driver.Driver;
import mirls.passes.roles.Explanation;
import mirls.passes.roles.explain.IrRoles;
import mirls.passes.roles.explain.MachineRoles;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;

/** One unit with the areas of its language. */
record Unit<S extends Scope>(Placed<?> placed, Supplier<S> scopes, Areas<S, ?> areas) {
  S scope() {
    return scopes.get();
  }

  Driver<S> driver(Consumer<RuntimeException> log) {
    return new Driver<>(areas.rules(), placed, scopes, log);
  }

  List<Fix> assists(int offset) {
    S scope = scope();
    return areas.assists().stream()
        .flatMap(assist -> assist.offer(scope, offset).stream())
        .toList();
  }

  List<String> notes(int offset) {
    S scope = scope();
    return areas.notes().stream().flatMap(note -> note.at(scope, offset).stream()).toList();
  }

  PassOutcome run(String passName) {
    return areas.passes().stream()
        .filter(pass -> pass.name().equals(passName))
        .findFirst()
        .map(pass -> pass.run(scope()))
        .orElse(PassOutcome.NOTHING);
  }

  Optional<Explanation> explainAt(int offset) {
    S scope = scope();
    if (scope instanceof MirScope mir) {
      return mir.instructionAt(offset).map(instruction -> MachineRoles.explain(mir, instruction));
    }
    return IrRoles.explainAt((IrScope) scope, offset);
  }

  Stream<Explanation> explainWithin(Span range) {
    S scope = scope();
    if (scope instanceof MirScope mir) {
      return mir.instructions().stream()
          .filter(it -> it.span().touches(range))
          .map(it -> MachineRoles.explain(mir, it));
    }
    return IrRoles.explainWithin((IrScope) scope, range).stream();
  }
}
