package mirls.grammar.ir;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import org.jspecify.annotations.Nullable;

/** A module of LLVM IR: a {@code .ll} file, a part of one, or the IR embedded in MIR. */
public final class IrModule implements Symbols {
  public static final IrModule EMPTY = new IrModule(Layout.empty());

  private final Layout<Entity> entities;
  private final Definitions definitions;

  /** The layout counts from the start of the file. */
  public IrModule(Layout<Entity> entities) {
    this(entities, new Definitions(entities));
  }

  private IrModule(Layout<Entity> entities, Definitions definitions) {
    this.entities = entities;
    this.definitions = definitions;
  }

  /** The next version of this module, which keeps what still holds of its names. */
  public IrModule with(Layout<Entity> next) {
    if (next.size() != entities.size()) {
      return new IrModule(next);
    }

    for (int index = next.firstUnshared(entities, 0);
        index < next.size();
        index = next.firstUnshared(entities, index + 1)) {
      List<Entity> before = entities.piece(index).nodes();
      List<Entity> after = next.piece(index).nodes();
      if (!namesOf(before).equals(namesOf(after))) {
        return new IrModule(next);
      }
    }
    return new IrModule(next, definitions);
  }

  public Layout<Entity> entities() {
    return entities;
  }

  public <K extends Entity> List<Placed<K>> all(Class<K> kind) {
    return entities.all(0, kind);
  }

  /** Where a name is first defined; a function comes with its body. */
  public Optional<Placed<Entity>> definition(String name) {
    return Optional.ofNullable(definitions.first(name)).map(place -> place.placedIn(entities));
  }

  /** The entities whose name an earlier one has. */
  public List<Placed<Entity>> repeated() {
    return placed(definitions.repeated());
  }

  /**
   * The first definitions of the functions, variables, aliases and ifuncs with some names, in
   * source order.
   */
  public List<Placed<Entity>> globals(Predicate<String> names) {
    return placed(definitions.globals(names));
  }

  /** The names of the named metadata. */
  public List<String> lists() {
    return definitions.lists();
  }

  /** The entities that define no name, in source order. */
  public List<Placed<Entity>> nameless() {
    return placed(definitions.nameless());
  }

  private List<Placed<Entity>> placed(List<Definitions.Place> places) {
    return places.stream().map(place -> place.placedIn(entities)).toList();
  }

  public Set<String> names() {
    return definitions.names();
  }

  @Override
  public @Nullable Entity find(String name) {
    Definitions.Place place = definitions.first(name);
    if (place == null) {
      return null;
    }
    Entity first = withoutBody(place.in(entities));
    List<Definitions.Place> later = definitions.later(name);
    return later.isEmpty()
        ? first
        : Repetitions.sum(first, later.stream().map(it -> it.in(entities)).toList());
  }

  private static List<String> namesOf(List<Entity> entities) {
    return entities.stream().map(Entity::name).map(it -> it == null ? "" : it.text()).toList();
  }

  private static Entity withoutBody(Entity entity) {
    if (!(entity instanceof FunctionDefinition function)) {
      return entity;
    }
    Signature signature = function.signature();
    return signature == null
        ? new Entity.Broken(0, 0, function.name())
        : new Entity.Declaration(0, signature.end(), signature);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IrModule that && entities.equals(that.entities);
  }

  @Override
  public int hashCode() {
    return entities.hashCode();
  }
}
