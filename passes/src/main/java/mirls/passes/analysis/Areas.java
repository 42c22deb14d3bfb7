package mirls.passes.analysis;

import java.util.List;
import mirls.passes.check.Assist;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.driver.Area;
import mirls.passes.driver.IrRules;
import mirls.passes.driver.MirRules;
import mirls.passes.driver.Rules;
import mirls.passes.fold.OperandFolds;
import mirls.passes.gep.Geps;
import mirls.passes.hoist.Hoisting;
import mirls.passes.liveness.Liveness;
import mirls.passes.roles.explain.MachineNotes;
import mirls.passes.scope.Environment;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.statepoint.IrStatepoints;
import mirls.passes.statepoint.MachineStatepoints;
import mirls.passes.tables.Subtarget;
import mirls.passes.verify.ir.IrVerifier;
import mirls.passes.verify.mir.MirVerifier;

/** The areas of both languages, and what they contribute together. */
record Areas<S extends Scope, R extends Rules<S>>(
    R rules, List<Assist<S>> assists, List<Note<S>> notes, List<Pass<S>> passes) {
  static final Areas<MirScope, MirRules> MIR =
      of(
          new MirRules(),
          List.of(
              new MirVerifier(),
              new MachineNotes(),
              new MachineStatepoints(),
              new OperandFolds(),
              new Liveness()));
  static final Areas<IrScope, IrRules> IR =
      of(new IrRules(), List.of(new IrVerifier(), new Geps(), new Hoisting(), new IrStatepoints()));

  boolean fits(String passName, Environment environment) {
    List<Subtarget> known =
        environment.targets().stream()
            .flatMap(spec -> environment.settings().tables().subtarget(spec).stream())
            .toList();
    return known.isEmpty()
        ? environment.targets().isEmpty()
        : passes.stream().anyMatch(pass -> pass.name().equals(passName) && pass.fits(known));
  }

  private static <S extends Scope, R extends Rules<S>> Areas<S, R> of(
      R rules, List<Area<S, R>> areas) {
    areas.forEach(area -> area.addRules(rules));
    return new Areas<>(
        rules,
        areas.stream().flatMap(area -> area.assists().stream()).toList(),
        areas.stream().flatMap(area -> area.notes().stream()).toList(),
        areas.stream().flatMap(area -> area.passes().stream()).toList());
  }
}
