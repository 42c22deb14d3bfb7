package mirls.grammar.ir;

import java.util.List;
import java.util.Optional;
import mirls.grammar.text.Limits;
import org.jspecify.annotations.Nullable;

/** The top-level names of a module, as checks see them. */
public interface Symbols {
  /**
   * The entity that defines a name, given with its sigil; see {@link Repetitions} for several.
   * Module properties are found under {@code triple} and {@code datalayout}. A function's
   * definition is seen as its declaration, so that an edit in its body concerns no other function.
   */
  @Nullable Entity find(String name);

  default Optional<String> property(String name) {
    return find(name) instanceof Entity.Property property
        ? Optional.of(property.value().text())
        : Optional.empty();
  }

  default Optional<Signature> function(String name) {
    return find(name) instanceof Entity.Declaration declaration
        ? Optional.of(declaration.signature())
        : Optional.empty();
  }

  /** A global named by the empty string has a number, which mirls does not work out. */
  default boolean hasNamelessGlobal() {
    return find("@\"\"") != null;
  }

  /** The body of a named type. One that is opaque, undefined or circular stays a name. */
  default Type resolve(Type type) {
    Type current = type;
    for (int steps = 0; steps < Limits.NESTING && current instanceof Type.Named named; steps++) {
      TypeUse body = find(named.name()) instanceof Entity.TypeDefinition it ? it.body() : null;
      if (body == null) {
        return current;
      }
      current = body.type();
    }
    return current;
  }

  /** The node behind a reference such as {@code !3}; any other metadata is returned as it is. */
  default Metadata resolve(Metadata metadata) {
    return metadata instanceof Metadata.Reference reference
            && find(reference.name()) instanceof Entity.MetadataDefinition definition
        ? definition.node()
        : metadata;
  }

  /** Looks for an attribute in a list, and in the groups that the list names. */
  default Optional<Attribute> attribute(List<Attribute> attributes, String name) {
    for (Attribute attribute : attributes) {
      if (attribute.name().equals(name)) {
        return Optional.of(attribute);
      }
      if (attribute.isGroup() && find(attribute.name()) instanceof Entity.AttributeGroup group) {
        Optional<Attribute> found = Attribute.find(group.attributes(), name);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }
}
