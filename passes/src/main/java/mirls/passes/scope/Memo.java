package mirls.passes.scope;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mirls.grammar.ir.IrModule;
import org.jspecify.annotations.Nullable;

/** What has been looked up and worked out for one version of one unit. Threads may share it. */
public final class Memo {
  final IrModule module;
  final RecordingSymbols symbols;
  final Predicate<String> wholeNames;
  private final Map<Class<?>, Lazy<Object>> derived = new ConcurrentHashMap<>();

  public Memo(IrModule module) {
    this(module, name -> true);
  }

  /** For an excerpt, which has every mention only of some local names. */
  public Memo(IrModule module, Predicate<String> wholeNames) {
    this.wholeNames = wholeNames;
    this.module = module;
    this.symbols = new RecordingSymbols(module);
  }

  /** Null until it has been derived. */
  <T> @Nullable T known(Class<T> kind) {
    Lazy<Object> slot = derived.get(kind);
    return slot == null ? null : kind.cast(slot.known());
  }

  <T> T derived(Class<T> kind, Supplier<T> compute) {
    Lazy<Object> slot = derived.get(kind);
    if (slot == null) {
      slot = derived.computeIfAbsent(kind, unused -> new Lazy<>());
    }
    return kind.cast(slot.get(compute::get));
  }
}
