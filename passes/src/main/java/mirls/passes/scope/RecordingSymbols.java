package mirls.passes.scope;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.ir.Symbols;
import mirls.passes.scope.Reads.Read;
import org.jspecify.annotations.Nullable;

/** Answers look-ups from a module and remembers them. */
final class RecordingSymbols implements Symbols {
  private final IrModule module;
  private final Map<String, Read> names = new HashMap<>();
  private final Map<String, Read> bodies = new HashMap<>();
  private boolean readAllNames;

  RecordingSymbols(IrModule module) {
    this.module = module;
  }

  @Override
  public @Nullable Entity find(String name) {
    return names.computeIfAbsent(name, key -> Read.of(module, key, false)).answer();
  }

  @Nullable Entity findWithBody(String name) {
    return bodies.computeIfAbsent(name, key -> Read.of(module, key, true)).answer();
  }

  Set<String> allNames() {
    readAllNames = true;
    return module.names();
  }

  Reads reads() {
    if (names.isEmpty() && bodies.isEmpty() && !readAllNames) {
      return Reads.NONE;
    }
    List<Read> all = new ArrayList<>(names.values());
    all.addAll(bodies.values());
    return new Reads(all, readAllNames);
  }
}
