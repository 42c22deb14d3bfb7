package mirls.grammar.ir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Node;
import org.jspecify.annotations.Nullable;

/**
 * A word that qualifies something, with its arguments: an attribute, flag, linkage, calling
 * convention, ordering or alignment. A string attribute's name keeps its quotes, and a reference to
 * a group is named like {@code #0}.
 *
 * @param type the argument of {@code byval}, {@code elementtype}, {@code range} and their like
 * @param arguments the other arguments, without punctuation and without quotes
 */
public record Attribute(
    int start, int end, String name, @Nullable Type type, List<String> arguments) implements Node {
  public static Optional<Attribute> find(List<Attribute> attributes, String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name.equals(name)) {
        return Optional.of(attribute);
      }
    }
    return Optional.empty();
  }

  /** The first argument, or the empty string. */
  public String argument() {
    return arguments.isEmpty() ? "" : arguments.get(0);
  }

  public boolean isGroup() {
    return name.startsWith("#");
  }

  public boolean isString() {
    return name.startsWith("\"");
  }
}
