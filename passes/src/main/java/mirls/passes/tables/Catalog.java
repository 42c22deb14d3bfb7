package mirls.passes.tables;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import mirls.grammar.text.Recent;
import mirls.grammar.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * The things of one kind in a table, by the name that MIR gives them. Each is decoded when first
 * asked for and exists once, so {@code equals} is identity.
 */
public final class Catalog<T> {
  private static final int MOST_LACKING = 1000;

  private final Table table;
  private final String kind;
  private final BiFunction<String, List<String>, T> decode;
  private final Map<String, Optional<T>> decoded = new ConcurrentHashMap<>();
  private final Set<String> lacking = ConcurrentHashMap.newKeySet();
  private final Recent<String, List<String>> nearNames = new Recent<>(MOST_LACKING);
  private volatile @Nullable List<String> names;
  private volatile @Nullable Map<Integer, String> namesByNumber;

  Catalog(Table table, String kind, BiFunction<String, List<String>, T> decode) {
    this.table = table;
    this.kind = kind;
    this.decode = decode;
  }

  public Optional<T> find(String name) {
    Optional<T> known = decoded.get(name);
    if (known != null) {
      return known;
    }
    return lacking.contains(name) ? Optional.empty() : read(name);
  }

  private Optional<T> read(String name) {
    Optional<List<String>> row = table.find(kind, name);
    if (row.isEmpty()) {
      // Every prefix of a name that is being typed comes by here.
      if (lacking.size() >= MOST_LACKING) {
        lacking.clear();
      }
      lacking.add(name);
    }
    return row.flatMap(
        fields -> decoded.computeIfAbsent(name, it -> Optional.of(decode.apply(it, fields))));
  }

  public boolean has(String name) {
    return find(name).isPresent();
  }

  /** For a name that is known to exist. */
  public T get(String name) {
    return find(name).orElseThrow(() -> new IllegalArgumentException("no " + kind + " " + name));
  }

  /** All names, sorted. The first call reads them all, so keep it for when a name is wrong. */
  public List<String> names() {
    List<String> all = names;
    if (all == null) {
      all = table.keys(kind, "");
      names = all;
    }
    return all;
  }

  /** The names that one may be a slip for. A fork's own come up in each function and each pass. */
  public List<String> near(String name) {
    return nearNames.get(
        name, 1, () -> Spelling.byDistance(name, names()).stream().flatMap(List::stream).toList());
  }

  /** For the kinds whose first field is LLVM's number. */
  Optional<T> numbered(int number) {
    Map<Integer, String> index = namesByNumber;
    if (index == null) {
      Map<Integer, String> read = new HashMap<>();
      table.forEach(kind, "", (name, first) -> read.put(Integer.valueOf(first), name));
      index = read;
      namesByNumber = index;
    }
    return Optional.ofNullable(index.get(number)).flatMap(this::find);
  }

  List<T> numbered(BitSet numbers) {
    return numbers.stream().mapToObj(this::numbered).flatMap(Optional::stream).toList();
  }
}
