package mirls.passes.roles.machine;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.syntax.Resources;

/** Reads {@code generic-opcodes.txt}, whose head describes the format. */
final class GenericOpcodeTable {
  /** Each layout is a line of operands. */
  record Entry(String sentence, List<String> layouts) {}

  static final Map<String, Entry> ENTRIES = read();

  private GenericOpcodeTable() {}

  private static Map<String, Entry> read() {
    byte[] bytes = Resources.read(GenericOpcodeTable.class, "generic-opcodes.txt");
    Map<String, Entry> entries = new HashMap<>();
    List<String> layouts = new ArrayList<>();
    for (String line : new String(bytes, StandardCharsets.UTF_8).lines().toList()) {
      if (line.startsWith(" ")) {
        layouts.add(line.strip());
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        // Opcodes in a row share the list, which the lines after them fill.
        layouts = layouts.isEmpty() ? layouts : new ArrayList<>();
        int colon = line.indexOf(": ");
        for (String name : line.substring(0, colon).split(" ", -1)) {
          entries.put(name, new Entry(line.substring(colon + 2), layouts));
        }
      }
    }
    return Map.copyOf(entries);
  }
}
