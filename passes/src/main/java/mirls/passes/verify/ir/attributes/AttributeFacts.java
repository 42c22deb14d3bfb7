package mirls.passes.verify.ir.attributes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.syntax.WordLists;
import mirls.passes.types.TypeClass;
import org.jspecify.annotations.Nullable;

/** What {@code attributes.txt} says of each attribute. */
final class AttributeFacts {
  private static final WordLists TABLE = new WordLists(AttributeFacts.class, "attributes.txt");
  private static final Map<String, TypeClass> NEEDED_TYPES = new HashMap<>();
  private static final List<Set<String>> EXCLUSIVE_ON_VALUES = groups("exclusive-\\d+");
  private static final List<Set<String>> EXCLUSIVE_ON_FUNCTIONS = groups("exclusive-function-\\d+");

  static {
    for (String kind :
        List.of("integer", "integers", "pointers", "pointer", "float-aggregate", "value")) {
      TABLE.get(kind).forEach(attribute -> NEEDED_TYPES.put(attribute, TypeClass.named(kind)));
    }
  }

  private AttributeFacts() {}

  static @Nullable TypeClass neededType(String attribute) {
    return NEEDED_TYPES.get(attribute);
  }

  static boolean is(String list, Attribute attribute) {
    return TABLE.get(list).contains(attribute.name());
  }

  /** Empty if any words will do. */
  static Set<String> words(String attribute) {
    return TABLE.get("words-" + attribute);
  }

  static boolean excludeEachOther(String one, String other, boolean onFunction) {
    for (Set<String> group : onFunction ? EXCLUSIVE_ON_FUNCTIONS : EXCLUSIVE_ON_VALUES) {
      if (group.contains(one) && group.contains(other)) {
        return !one.equals(other);
      }
    }
    return false;
  }

  static List<Set<String>> exclusiveOnFunctions() {
    return EXCLUSIVE_ON_FUNCTIONS;
  }

  private static List<Set<String>> groups(String pattern) {
    return TABLE.names().stream()
        .filter(name -> name.matches(pattern))
        .sorted()
        .map(TABLE::get)
        .toList();
  }
}
