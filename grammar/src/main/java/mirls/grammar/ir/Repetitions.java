package mirls.grammar.ir;

import java.util.List;
import java.util.stream.Stream;

/** What LLVM makes of the entities whose name may be defined more than once. */
final class Repetitions {
  private Repetitions() {}

  /**
   * The last property or group wins, and named metadata adds up. Of anything else, the first
   * counts.
   */
  static Entity sum(Entity first, List<Entity> later) {
    if (first instanceof Entity.Property || first instanceof Entity.AttributeGroup) {
      return later.get(later.size() - 1);
    } else if (first instanceof Entity.MetadataDefinition list
        && list.node() instanceof Metadata.Tuple tuple
        && !Names.isNumbered(list.name().text())) {
      List<Metadata> elements =
          Stream.concat(Stream.of(first), later.stream()).flatMap(Repetitions::elementsOf).toList();
      return new Entity.MetadataDefinition(
          list.start(),
          list.end(),
          list.name(),
          new Metadata.Tuple(tuple.start(), tuple.end(), false, false, elements));
    }
    return first;
  }

  private static Stream<Metadata> elementsOf(Entity entity) {
    return entity instanceof Entity.MetadataDefinition list
            && list.node() instanceof Metadata.Tuple tuple
        ? tuple.elements().stream()
        : Stream.empty();
  }
}
