package mirls.grammar.text;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the values that were asked for last, up to a total weight, and always the very last. */
public final class Recent<K, V> {
  private record Weighed<V>(V value, int weight) {}

  private final Map<K, Weighed<V>> values = new LinkedHashMap<>(16, 0.75f, true);
  private final long mostWeight;
  private long weight;

  public Recent(long mostWeight) {
    this.mostWeight = mostWeight;
  }

  /** No lock is held while a value is made, so two threads may both make it. */
  public V get(K key, int ownWeight, Supplier<V> make) {
    Weighed<V> known = find(key);
    return known != null ? known.value : keep(key, new Weighed<>(make.get(), ownWeight));
  }

  private synchronized @Nullable Weighed<V> find(K key) {
    return values.get(key);
  }

  private synchronized V keep(K key, Weighed<V> made) {
    Weighed<V> earlier = values.putIfAbsent(key, made);
    if (earlier != null) {
      return earlier.value;
    }
    weight += made.weight;
    for (Iterator<Weighed<V>> oldest = values.values().iterator();
        weight > mostWeight && values.size() > 1; ) {
      weight -= oldest.next().weight;
      oldest.remove();
    }
    return made.value;
  }
}
