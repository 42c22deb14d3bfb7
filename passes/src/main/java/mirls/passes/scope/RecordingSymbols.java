package mirls.passes.scope;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Symbols;
import mirls.grammar.text.Placed;
import org.jspecify.annotations.Nullable;

/** Answers look-ups from a module and remembers them. */
final class RecordingSymbols implements Symbols {
  private static final int FEW = 8;

  private final IrModule module;
  // Lists, as most units are a line of metadata that names two or three others.
  private final List<String> names = new ArrayList<>(0);
  private final List<String> bodies = new ArrayList<>(0);
  private volatile boolean readAllNames;

  RecordingSymbols(IrModule module) {
    this.module = module;
  }

  @Override
  public @Nullable Entity find(String name) {
    record(names, name);
    return module.find(name);
  }

  Optional<Placed<Entity>> definition(String name) {
    record(bodies, name);
    return module.definition(name);
  }

  Set<String> allNames() {
    readAllNames = true;
    return module.names();
  }

  List<String> lists() {
    readAllNames = true;
    return module.lists();
  }

  synchronized Reads reads() {
    return new Reads(compact(names), compact(bodies), readAllNames);
  }

  private static List<String> compact(List<String> reads) {
    return List.copyOf(reads.size() > FEW ? new HashSet<>(reads) : reads);
  }

  private synchronized void record(List<String> reads, String name) {
    reads.add(name);
  }
}
