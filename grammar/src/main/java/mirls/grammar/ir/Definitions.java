package mirls.grammar.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

  Definitions(Layout<Entity> entities) {
    first = new HashMap<>(entities.size() * 4 / 3 + 1);
    for (int piece = 0; piece < entities.size(); piece++) {
      List<Entity> nodes = entities.piece(piece).nodes();
      for (int node = 0; node < nodes.size(); node++) {
        Word name = nodes.get(node).name();
        Place place = new Place(piece, node);
        if (name != null && first.putIfAbsent(name.text(), place) != null) {
          repeated.add(place);
        }
      }
    }
  }

  @Nullable Place first(String name) {
    return first.get(name);
  }

  List<Place> repeated() {
    return repeated;
  }

  Set<String> names() {
    return Collections.unmodifiableSet(first.keySet());
  }
}
