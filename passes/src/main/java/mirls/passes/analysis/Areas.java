package mirls.passes.analysis;

import java.util.List;
import mirls.passes.check.Area;
import mirls.passes.check.Assist;
import mirls.passes.check.Check;
import mirls.passes.check.Note;
import mirls.passes.check.Pass;
import mirls.passes.fold.OperandFolds;
import mirls.passes.gep.Geps;
import mirls.passes.hoist.Hoisting;
import mirls.passes.roles.explain.MachineNotes;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Scope;
import mirls.passes.statepoint.IrStatepoints;
import mirls.passes.statepoint.MachineStatepoints;
import mirls.passes.verify.ir.IrVerifier;
import mirls.passes.verify.mir.MirVerifier;

/** The areas of both languages, and what they contribute together. */
record Areas<S extends Scope>(
    List<Check<S>> rules,
    List<Check<S>> checks,
    List<Assist<S>> assists,
    List<Note<S>> notes,
    List<Pass<S>> passes) {
  static final Areas<MirScope> MIR =
      of(
          List.of(
              new MirVerifier(), new MachineNotes(), new MachineStatepoints(), new OperandFolds()));

  static final Areas<IrScope> IR =
      of(List.of(new IrVerifier(), new Geps(), new Hoisting(), new IrStatepoints()));

  /** Most units of a large file are debug nodes that hold no value, and few checks concern them. */
  static final Areas<IrScope> DEBUG_INFO =
      new Areas<>(IrVerifier.debugInfoRules(), List.of(), IR.assists, IR.notes, IR.passes);

  private static <S extends Scope> Areas<S> of(List<Area<S>> areas) {
    return new Areas<>(
        areas.stream().flatMap(area -> area.rules().stream()).toList(),
        areas.stream().flatMap(area -> area.checks().stream()).toList(),
        areas.stream().flatMap(area -> area.assists().stream()).toList(),
        areas.stream().flatMap(area -> area.notes().stream()).toList(),
        areas.stream().flatMap(area -> area.passes().stream()).toList());
  }
}
