package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Environment;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Settings;
import mirls.passes.target.TargetDetection;
import mirls.passes.target.TargetSpec;

/** The units of one module, in its environment. */
record ModuleUnits(SourceText source, ParsedModule module, Environment environment) {
  static ModuleUnits of(ParsedFile file, ParsedModule module, Settings settings) {
    List<TargetSpec> targets = TargetDetection.detect(settings.target(), file, module);
    return new ModuleUnits(
        file.source(), module, new Environment(settings, targets, module.content().hasIr()));
  }

  /** The entities and machine functions that touch a range. */
  List<Placed<?>> touching(Span range) {
    List<Placed<?>> units = new ArrayList<>();
    collect(module.ir().entities(), range, units);
    collect(module.machineFunctions(), range, units);
    return units;
  }

  private static <T extends Node> void collect(
      Layout<T> layout, Span range, List<Placed<?>> units) {
    int last = layout.indexAt(range.end());
    for (int index = Math.max(0, layout.indexAt(range.start())); index <= last; index++) {
      for (T node : layout.piece(index).nodes()) {
        Placed<T> placed = new Placed<>(layout.offset(index), node);
        if (placed.span().touches(range)) {
          units.add(placed);
        }
      }
    }
  }

  Unit<?> open(Placed<?> unit, Workers workers) {
    if (unit.node() instanceof MachineFunction function) {
      return new Unit<>(
          new MirScope(source, module.ir(), environment, workers, unit.with(function)), Areas.MIR);
    }
    Placed<Entity> entity = unit.with((Entity) unit.node());
    return new Unit<>(new IrScope(source, module.ir(), environment, workers, entity), Areas.IR);
  }
}
