package mirls.passes.verify.ir.values;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mirls.grammar.ir.Attribute;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.Symbols;

/**
 * The attributes of a function or a call by name, with those of its groups. A string's name keeps
 * its quotes.
 */
public final class AttributeSet {
  private static final Set<String> WITHOUT_ARGUMENT_WRITES =
      Set.of("readnone", "readonly", "inaccessiblememonly");

  private final Map<String, Attribute> byName = new HashMap<>();

  public AttributeSet(Symbols symbols, List<Attribute> written) {
    for (Attribute attribute : written) {
      if (!attribute.isGroup()) {
        byName.put(attribute.name(), attribute);
      }
    }
    // LLVM merges the groups in last, so they win.
    for (Attribute attribute : written) {
      if (attribute.isGroup()
          && symbols.find(attribute.name()) instanceof Entity.AttributeGroup group) {
        group.attributes().forEach(it -> byName.put(it.name(), it));
      }
    }
  }

  public boolean has(String name) {
    return byName.containsKey(name);
  }

  public List<String> arguments(String name) {
    Attribute attribute = byName.get(name);
    return attribute == null ? List.of() : attribute.arguments();
  }

  /** The first argument, or the empty string; absent if the attribute is. */
  public Optional<String> value(String name) {
    return Optional.ofNullable(byName.get(name)).map(Attribute::argument);
  }

  public boolean mayWriteArguments() {
    List<String> effects = arguments("memory");
    if (effects.isEmpty()) {
      return WITHOUT_ARGUMENT_WRITES.stream().noneMatch(this::has);
    }
    int own = effects.lastIndexOf("argmem:");
    return effects.get(Math.min(own + 1, effects.size() - 1)).endsWith("write");
  }

  public boolean mayTouchMemory() {
    return !has("readnone") && !arguments("memory").equals(List.of("none"));
  }
}
