package mirls.passes.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.syntax.WordLists;

/**
 * The fields of a record in a data file, each written as {@code name=kind}, or as {@code
 * name!=kind} if it is required.
 */
public record Schema(Map<String, String> kinds, List<String> required) {
  public static Map<String, Schema> all(WordLists table) {
    Map<String, Schema> schemas = new HashMap<>();
    table.names().forEach(name -> schemas.put(name, read(table.get(name))));
    return schemas;
  }

  private static Schema read(Set<String> fields) {
    Schema schema = new Schema(new LinkedHashMap<>(), new ArrayList<>());
    for (String field : fields) {
      int equals = field.indexOf('=');
      String name = field.substring(0, Math.max(0, equals)).replace("!", "");
      schema.kinds.put(name, field.substring(equals + 1));
      if (field.contains("!=")) {
        schema.required.add(name);
      }
    }
    return schema;
  }
}
