package mirls.server.features.tidy;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mirls.grammar.mir.Yaml;
import mirls.grammar.syntax.Resources;

/** The values that LLVM gives the YAML keys of a function where they are left out. */
final class UsualValues {
  /** Each as {@code frameInfo.stackSize=0}. */
  static final Set<String> ALL =
      new String(Resources.read(UsualValues.class, "usual-values.txt"), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .flatMap(UsualValues::entries)
          .collect(Collectors.toUnmodifiableSet());

  private UsualValues() {}

  static boolean has(String path, Yaml value) {
    boolean isEmpty =
        value instanceof Yaml.Mapping mapping
            ? mapping.entries().isEmpty()
            : value.items().isEmpty();
    return isEmpty && ALL.contains(path + "=" + value.text());
  }

  private static Stream<String> entries(String line) {
    String section = line.substring(0, line.indexOf(':'));
    return Stream.of(line.substring(section.length() + 1).strip().split(" +", -1))
        .map(entry -> section.isEmpty() ? entry : section + "." + entry);
  }
}
