package mirls.passes.tables;

import java.util.List;

/** What {@code -mattr} turns on or off, with the features that it directly implies. */
public record CpuFeature(String name, List<String> implies, String description) {
  static CpuFeature read(String name, List<String> row) {
    String description = String.join(" ", row.subList(1, row.size()));
    return new CpuFeature(name, Table.items(row.get(0)), Table.orEmpty(description));
  }
}
