package mirls.passes.scope;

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
  private final IrModule module;
  private final Set<String> names = new HashSet<>();
  private final Set<String> bodies = new HashSet<>();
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

  synchronized Reads reads() {
    return new Reads(List.copyOf(names), List.copyOf(bodies), readAllNames);
  }

  private synchronized void record(Set<String> reads, String name) {
    reads.add(name);
  }
}
