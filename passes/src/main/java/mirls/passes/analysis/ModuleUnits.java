package mirls.passes.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import mirls.grammar.file.ParsedFile;
import mirls.grammar.file.ParsedModule;
import mirls.grammar.ir.Entity;
import mirls.grammar.lit.RunLine;
import mirls.grammar.mir.MachineFunction;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Recent;
import mirls.grammar.text.SourceText;
import mirls.grammar.text.Span;
import mirls.grammar.text.Workers;
import mirls.passes.driver.Excerpt;
import mirls.passes.release.Release;
import mirls.passes.release.Yardstick;
import mirls.passes.scope.Environment;
import mirls.passes.scope.IrScope;
import mirls.passes.scope.Memo;
import mirls.passes.scope.MirScope;
import mirls.passes.scope.Settings;
import mirls.passes.tables.LlvmTables;
import mirls.passes.tables.ModuleReader;
import mirls.passes.tables.PartCommands;
import mirls.passes.tables.TargetDetection;
import mirls.passes.tables.TargetSpec;

/**
 * The units of one module, in its environment.
 *
 * @param largeUnit the length from which a unit is checked in parts
 * @param searches see {@code Scope.maySearchNear}
 */
record ModuleUnits(
    SourceText source,
    ParsedModule module,
    Environment environment,
    int largeUnit,
    Recent<Integer, Memo> memos,
    Predicate<Span> searches) {
  /**
   * Kept for large units, so that a hover need not repeat a check. Each is several times the size
   * of its unit's model.
   */
  private static final int MOST_MEMOS = 2;

  static List<ModuleUnits> allOf(ParsedFile file, Settings chosen, Release release, int largeUnit) {
    PartCommands commands = new PartCommands(file);
    return file.modules().stream()
        .map(
            module ->
                of(
                    file.source(),
                    module,
                    commands.of(module),
                    tables ->
                        TargetDetection.detect(
                            tables, chosen.target(), commands.of(module), module),
                    chosen,
                    release,
                    largeUnit))
        .toList();
  }

  static ModuleUnits of(
      SourceText source,
      ParsedModule module,
      List<RunLine> commands,
      Function<LlvmTables, List<TargetSpec>> detect,
      Settings chosen,
      Release release,
      int largeUnit) {
    Settings settings = chosen;
    List<TargetSpec> targets = detect.apply(settings.tables());
    // The user may have made tables for some backends only.
    if (!TargetDetection.isServed(chosen.tables(), targets)
        && !chosen.tables().equals(Settings.DEFAULT.tables())) {
      List<TargetSpec> bundled = detect.apply(Settings.DEFAULT.tables());
      if (TargetDetection.isServed(Settings.DEFAULT.tables(), bundled)
          && !(bundled.get(0).inferred() && !targets.isEmpty())) {
        settings = chosen.withTables(Settings.DEFAULT.tables());
        targets = bundled;
      }
    }
    Yardstick yardstick =
        new Yardstick(
            release.major(),
            settings.tables().version(),
            TargetDetection.foreignTriple(settings.tables(), targets));
    Environment environment =
        new Environment(
            settings,
            yardstick,
            targets,
            ModuleReader.all(commands, module, chosen.target()),
            module.language(),
            module.hasIr(),
            module.part().isDumped(),
            module instanceof ParsedModule.Listing);
    return new ModuleUnits(
        source, module, environment, largeUnit, new Recent<>(MOST_MEMOS), name -> true);
  }

  ModuleUnits searching(Predicate<Span> only) {
    return new ModuleUnits(source, module, environment, largeUnit, memos, only);
  }

  /** The entities and machine functions that touch a range. */
  List<Placed<?>> touching(Span range) {
    List<Placed<?>> units = new ArrayList<>();
    // A section of a dump also has the types of a module above it.
    int start = Math.max(range.start(), module.range().start());
    collect(module.ir().entities(), new Span(start, Math.max(start, range.end())), units);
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

  boolean isLarge(Placed<?> unit) {
    return unit.node().end() - unit.node().start() >= largeUnit;
  }

  Unit<?> open(Placed<?> unit, Workers workers) {
    return isLarge(unit)
        ? open(unit, memos.get(unit.span().start(), 1, () -> new Memo(module.ir())), workers)
        : openOnce(unit, workers);
  }

  /** Nothing that it works out is kept. */
  Unit<?> openOnce(Placed<?> unit, Workers workers) {
    return open(unit, new Memo(module.ir()), workers);
  }

  Unit<?> open(Placed<?> whole, Excerpt excerpt, Workers workers) {
    return open(
        whole.with(excerpt.unit()), new Memo(module.ir(), excerpt.names()::contains), workers);
  }

  private Unit<?> open(Placed<?> unit, Memo memo, Workers workers) {
    return unit.node() instanceof MachineFunction function
        ? new Unit<>(
            unit,
            () -> new MirScope(source, memo, environment, workers, searches, unit.with(function)),
            Areas.MIR)
        : new Unit<>(
            unit,
            () ->
                new IrScope(
                    source, memo, environment, workers, searches, unit.with((Entity) unit.node())),
            Areas.IR);
  }
}
