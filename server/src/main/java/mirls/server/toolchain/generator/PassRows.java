package mirls.server.toolchain.generator;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Merges what the generator says of passes, without a backend and with each, into one table. */
final class PassRows {
  /** The generator's word that this LLVM lists the names that a backend adds to pipelines. */
  private static final String LISTS_PIPELINES = "lists pipelines yes";

  /** No backends means all. */
  private record Entry(String facts, SortedSet<String> backends) {}

  private final Map<String, Entry> byKindAndName = new LinkedHashMap<>();
  private final List<String> covered = new ArrayList<>();
  private final String coverage;

  PassRows(List<String> common) {
    coverage = common.contains(LISTS_PIPELINES) ? "all" : "legacy";
    common.stream().filter(row -> !row.equals(LISTS_PIPELINES)).forEach(row -> put(row, List.of()));
  }

  void add(String backend, List<String> rows) {
    covered.add("backend " + backend + " " + coverage);
    rows.forEach(row -> put(row, List.of(backend)));
  }

  private void put(String row, List<String> backends) {
    int keyEnd = row.indexOf(' ', row.indexOf(' ') + 1);
    if (keyEnd < 0) {
      return;
    }
    Entry entry =
        byKindAndName.computeIfAbsent(
            row.substring(0, keyEnd),
            key -> new Entry(row.substring(keyEnd + 1), new TreeSet<>(backends)));
    if (!entry.backends().isEmpty()) {
      entry.backends().addAll(backends);
    }
  }

  List<String> merged() {
    List<String> rows = new ArrayList<>(covered);
    byKindAndName.forEach(
        (key, entry) -> {
          String backends = entry.backends().isEmpty() ? "-" : String.join(",", entry.backends());
          rows.add(key + " " + backends + " " + entry.facts());
        });
    return rows;
  }
}
