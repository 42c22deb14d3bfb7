package mirls.grammar.lit;

import java.util.ArrayList;
import java.util.List;
import mirls.grammar.text.Span;

/**
 * The lines of a file that hold one module: all of them, or those after a marker or a banner.
 *
 * @param name that of its {@code split-file} marker or of its banner in a pass dump, or empty
 * @param isDumped whether it is from a pass dump, which leaves out what a function refers to
 */
public record Part(String name, Span range, boolean isDumped) {
  /** The names that a part may have, if a command calls it by this path. */
  public static List<String> namesFor(String path) {
    List<String> names = new ArrayList<>(List.of(path));
    for (int slash = path.indexOf('/');
        slash >= 0 && slash + 1 < path.length();
        slash = path.indexOf('/', slash + 1)) {
      names.add(path.substring(slash + 1));
    }
    return path.startsWith("%S") || path.startsWith("%p") ? List.of() : names;
  }
}
