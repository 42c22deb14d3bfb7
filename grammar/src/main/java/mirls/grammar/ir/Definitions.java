package mirls.grammar.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/**
 * Where each top-level name stands in a layout. It holds indices and no offsets, so versions of a
 * module share it until an edit adds, removes or renames a definition.
 */
final class Definitions {
  /** An entity, by the index of its piece and its index in that piece. */
  record Place(int piece, int node) {
    Entity in(Layout<Entity> entities) {
      return entities.piece(piece).nodes().get(node);
    }

    Placed<Entity> placedIn(Layout<Entity> entities) {
      return new Placed<>(entities.offset(piece), in(entities));
    }
  }

  private final Map<String, Place> first;
  private final List<Place> repeated = new ArrayList<>();
  private final Map<String, List<Place>> later = new HashMap<>();
  private final List<String> globals = new ArrayList<>();
  private final List<Place> nameless = new ArrayList<>();
  private final List<String> lists = new ArrayList<>();

  Definitions(Layout<Entity> entities) {
    first = new HashMap<>(entities.size() * 4 / 3 + 1);
    for (int piece = 0; piece < entities.size(); piece++) {
      List<Entity> nodes = entities.piece(piece).nodes();
      for (int node = 0; node < nodes.size(); node++) {
        Word name = nodes.get(node).name();
        Place place = new Place(piece, node);
        if (name == null) {
          nameless.add(place);
        } else if (first.putIfAbsent(name.text(), place) != null) {
          repeated.add(place);
          later.computeIfAbsent(name.text(), unused -> new ArrayList<>()).add(place);
        } else if (name.text().startsWith("@")) {
          globals.add(name.text());
        } else if (name.text().startsWith("!") && !Names.isNumbered(name.text())) {
          lists.add(name.text());
        }
      }
    }
  }

  @Nullable Place first(String name) {
    return first.get(name);
  }

  /** The definitions of a name after its first. */
  List<Place> later(String name) {
    return later.isEmpty() ? List.of() : later.getOrDefault(name, List.of());
  }

  List<Place> globals(Predicate<String> wanted) {
    return globals.stream().filter(wanted).map(first::get).toList();
  }

  List<String> lists() {
    return Collections.unmodifiableList(lists);
  }

  List<Place> nameless() {
    return nameless;
  }

  List<Place> repeated() {
    return repeated;
  }

  Set<String> names() {
    return Collections.unmodifiableSet(first.keySet());
  }
}
