package mirls.passes.tables;

import java.util.List;
import java.util.regex.Pattern;

/** Refuses a table that is not as it was generated, before a check can trip over it. */
final class Integrity {
  private static final Pattern ROW = Pattern.compile("#.*|[a-z-]+ [!-~][ -~\\x80-\\xff]*");

  private Integrity() {}

  static void require(String name, Table table) {
    if (table.format() == 1) {
      requireFirstFormat(name, table);
    } else if (!TableFile.hasItsChecksum(table)) {
      throw new UnusableTables(name + ".txt is cut short or garbled: its checksum does not fit");
    }
  }

  /** It has no checksum. But it was only ever made from LLVM 22, so its last rows are known. */
  private static void requireFirstFormat(String name, Table table) {
    List<String> last =
        switch (name) {
          case "generic", "intrinsics" -> List.of("table", "version");
          case "triples" -> List.of("triple", "xtensa/");
          case "AMDGPU" -> List.of("target-index", "amdgpu-scratch-rsrc-dword3");
          case "WebAssembly" -> List.of("target-index", "wasm-operand-stack");
          default -> List.of("target", "untyped");
        };
    if (table.find(last.get(0), last.get(1)).isEmpty()) {
      throw new UnusableTables(name + ".txt is cut short");
    }
    String previous = "";
    for (String line : table.lines()) {
      if (!ROW.matcher(line).matches() || line.compareTo(previous) < 0) {
        throw new UnusableTables(name + ".txt is garbled");
      }
      previous = line.startsWith("#") ? previous : line;
    }
    try {
      decodeAll(name, table);
    } catch (RuntimeException undecodable) {
      throw new UnusableTables(name + ".txt is garbled", undecodable);
    }
  }

  private static void decodeAll(String name, Table table) {
    table.keys("triple", "").forEach(key -> Triple.parse(table, key.replace('/', '-')));
    table.keys("intrinsic", "").forEach(it -> Intrinsic.read(table, it, table.row("intrinsic", it)));
    new Target(name, table).catalogs().forEach(catalog -> catalog.names().forEach(catalog::get));
  }
}
