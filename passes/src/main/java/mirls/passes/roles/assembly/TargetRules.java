package mirls.passes.roles.assembly;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mirls.grammar.syntax.Resources;
import mirls.passes.tables.Target;

/**
 * The rules of a resource, in their order.
 *
 * <pre>
 * [Backend Backend]
 * key key: text
 *   word word: a detail
 * </pre>
 */
final class TargetRules {
  record Rule(List<String> keys, String text, Map<String, String> details) {}

  private final Map<String, List<Rule>> byBackend = new HashMap<>();

  TargetRules(String resource) {
    List<String> backends = List.of();
    Map<String, String> details = new HashMap<>();
    String all = new String(Resources.read(TargetRules.class, resource), StandardCharsets.UTF_8);
    for (String line : all.lines().filter(it -> !it.isEmpty() && !it.startsWith("#")).toList()) {
      int colon = line.indexOf(": ");
      if (colon < 0) {
        backends = words(line.substring(1, line.length() - 1));
        continue;
      }
      List<String> keys = words(line.substring(0, colon));
      String text = line.substring(colon + 2);
      if (line.startsWith(" ")) {
        for (String key : keys) {
          details.put(key, text);
        }
      } else {
        details = new HashMap<>();
        Rule rule = new Rule(keys, text, details);
        backends.forEach(
            it -> byBackend.computeIfAbsent(it, unused -> new ArrayList<>()).add(rule));
      }
    }
  }

  List<Rule> of(Target target) {
    return byBackend.getOrDefault(target.name(), List.of());
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split(" ", -1));
  }
}
