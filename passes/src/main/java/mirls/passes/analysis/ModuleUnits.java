package mirls.passes.analysis;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Metadata;
import mirls.grammar.ir.Names;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.scope.Environment;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Memo;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Settings;
import mirls.passes.tables.TargetDetection;
import mirls.passes.tables.TargetSpec;

/**
 * The units of one module, in its environment.
 *
 * @param memos those of large units, by where they start. A hover then need not work out again what
 *     the check did; they are held weakly, as they are several times the size of the model.
 */
record ModuleUnits(
    SourceText source,
    ParsedModule module,
    Environment environment,
    Map<Integer, WeakReference<Memo>> memos) {
  private static final int LARGE_UNIT = 30_000;

  static ModuleUnits of(ParsedFile file, ParsedModule module, Settings settings) {
    List<TargetSpec> targets =
        TargetDetection.detect(settings.tables(), settings.target(), file, module);
    Environment environment = new Environment(settings, targets, module.language(), module.hasIr());
    return new ModuleUnits(file.source(), module, environment, new HashMap<>());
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
    Memo memo = isLarge(unit) ? sharedMemo(unit.span().start()) : new Memo(module.ir());
    if (unit.node() instanceof MachineFunction function) {
      return new Unit<>(
          new MirScope(source, memo, environment, workers, unit.with(function)), Areas.MIR);
    }
    Placed<Entity> entity = unit.with((Entity) unit.node());
    return new Unit<>(
        new IrScope(source, memo, environment, workers, entity),
        isPlainDebugNode(entity.node()) ? Areas.DEBUG_INFO : Areas.IR);
  }

  private static boolean isPlainDebugNode(Entity entity) {
    if (!(entity instanceof Entity.MetadataDefinition definition
        && definition.node() instanceof Metadata.Specialized node
        && Names.isNumbered(definition.name().text()))) {
      return false;
    }
    for (Metadata.Field field : node.fields()) {
      if (!(field.value() instanceof Metadata.Literal
          || field.value() instanceof Metadata.Reference)) {
        return false;
      }
    }
    return true;
  }

  static boolean isLarge(Placed<?> unit) {
    return unit.node().end() - unit.node().start() >= LARGE_UNIT;
  }

  private synchronized Memo sharedMemo(int start) {
    WeakReference<Memo> known = memos.get(start);
    Memo memo = known == null ? null : known.get();
    if (memo == null) {
      memo = new Memo(module.ir());
      memos.put(start, new WeakReference<>(memo));
    }
    return memo;
  }
}
