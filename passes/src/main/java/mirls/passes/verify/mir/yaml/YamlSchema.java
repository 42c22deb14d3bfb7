package mirls.passes.verify.mir.yaml;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.syntax.WordLists;
import mirls.passes.verify.Schema;

/** The keys that LLVM reads in the YAML of a machine function. */
public final class YamlSchema {
  private static final Map<String, Schema> SECTIONS =
      Schema.all(new WordLists(YamlSchema.class, "yaml-keys.txt"));
  private static final Map<String, Schema> TARGETS =
      Schema.all(new WordLists(YamlSchema.class, "function-info.txt"));
  private static final Schema UNKNOWN = new Schema(Map.of(), List.of());

  private YamlSchema() {}

  /** The section is the key that a mapping, or its list, stands under; empty for the function. */
  public static Set<String> keysOf(String section) {
    return Collections.unmodifiableSet(of(section).kinds().keySet());
  }

  /** Empty unless the key takes one of a few words. */
  public static List<String> valuesOf(String section, String key) {
    String kind = of(section).kinds().getOrDefault(key, "");
    return kind.equals("bool")
        ? List.of("true", "false")
        : kind.contains("|") ? List.of(kind.split("\\|")) : List.of();
  }

  static Schema of(String section) {
    return SECTIONS.getOrDefault(
        section.isEmpty() ? "function" : section, TARGETS.getOrDefault(section, UNKNOWN));
  }

  /**
   * Whether a section is a backend's {@code machineFunctionInfo}, named like the backend, or lies
   * within that.
   */
  static boolean isOfTarget(String section) {
    return TARGETS.containsKey(section);
  }
}
