package mirls.grammar.mir;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Node;
import mirls.grammar.text.Placed;

/**
 * A body, and what is said about it. In a {@code .mir} file, that is one YAML document.
 *
 * @param name without a sigil
 * @param properties the document's top-level keys, or none for a body that stands alone; the value
 *     of {@code body} is only its {@code |}
 */
public record MachineFunction(
    int end, String name, Layout<Yaml.Entry> properties, Layout<MachineStatement> body)
    implements Node {
  private static final Set<String> TRUE = Set.of("true", "yes", "on", "y");

  @Override
  public int start() {
    return 0;
  }

  /** A top-level entry, placed as if the function were at {@code origin}. */
  public Optional<Placed<Yaml.Entry>> entry(int origin, String key) {
    for (int index = 0; index < properties.size(); index++) {
      for (Yaml.Entry entry : properties.piece(index).nodes()) {
        if (entry.key().equals(key)) {
          return Optional.of(new Placed<>(origin + properties.offset(index), entry));
        }
      }
    }
    return Optional.empty();
  }

  public Optional<Yaml> property(String key) {
    return entry(0, key).map(entry -> entry.node().value());
  }

  /** The items of a section such as {@code registers}, {@code stack} or {@code liveins}. */
  public List<Yaml> section(String key) {
    return property(key).map(Yaml::items).orElse(List.of());
  }

  /** Whether a flag such as {@code tracksRegLiveness} is set. */
  public boolean is(String key) {
    return property(key).map(Yaml::text).filter(MachineFunction::isTrue).isPresent();
  }

  /** The same for a flag within a section such as {@code frameInfo}. */
  public boolean is(String section, String key) {
    return property(section).filter(it -> isTrue(it.text(key))).isPresent();
  }

  public static boolean isTrue(String value) {
    return TRUE.contains(value.toLowerCase(Locale.ROOT));
  }
}
