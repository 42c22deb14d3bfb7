package mirls.grammar.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.text.Layout;
import mirls.grammar.text.Placed;
import mirls.grammar.text.Word;
import org.jspecify.annotations.Nullable;

/** A module of LLVM IR: a {@code .ll} file, a part of one, or the IR embedded in MIR. */
public final class IrModule implements Symbols {
  public static final IrModule EMPTY = new IrModule(Layout.empty());

  private final Layout<Entity> entities;
  private final Map<String, Placed<Entity>> definitions;
  private final List<Placed<Entity>> repeated = new ArrayList<>();

  /** The layout counts from the start of the file. */
  public IrModule(Layout<Entity> entities) {
    this.entities = entities;
    this.definitions = new HashMap<>(2 * entities.size());
    for (Placed<Entity> entity : all(Entity.class)) {
      Word name = entity.node().name();
      if (name != null && definitions.putIfAbsent(name.text(), entity) != null) {
        repeated.add(entity);
      }
    }
  }

  public Layout<Entity> entities() {
    return entities;
  }

  public <K extends Entity> List<Placed<K>> all(Class<K> kind) {
    return entities.all(0, kind);
  }

  /** Where a name is first defined; a function comes with its body. */
  public Optional<Placed<Entity>> definition(String name) {
    return Optional.ofNullable(definitions.get(name));
  }

  /** The entities whose name an earlier one has. */
  public List<Placed<Entity>> repeated() {
    return Collections.unmodifiableList(repeated);
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(definitions.keySet());
  }

  @Override
  public @Nullable Entity find(String name) {
    Placed<Entity> found = definitions.get(name);
    if (found == null) {
      return null;
    }
    if (!(found.node() instanceof FunctionDefinition function)) {
      return found.node();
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
