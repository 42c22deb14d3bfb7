package mirls.passes.scope;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import mirls.grammar.ir.Entity;
import mirls.grammar.ir.IrModule;
import mirls.grammar.text.Word;

/**
 * How an edit changed the top-level names of a module.
 *
 * @param names those that other units see differently
 * @param bodies those whose whole definition differs
 * @param ofTheList whether a name came or went
 */
public record SymbolChanges(Set<String> names, Set<String> bodies, boolean ofTheList) {
  public static final SymbolChanges NONE = new SymbolChanges(Set.of(), Set.of(), false);

  /** The edit must have touched no entity but these, of either version. */
  public static SymbolChanges between(IrModule before, IrModule after, Stream<Entity> touched) {
    Set<String> names = new HashSet<>();
    Set<String> bodies = new HashSet<>();
    boolean ofTheList = false;
    for (Word word : touched.map(Entity::name).filter(Objects::nonNull).toList()) {
      String name = word.text();
      bodies.add(name);
      Entity old = before.find(name);
      Entity now = after.find(name);
      if (!Objects.equals(old, now)) {
        names.add(name);
        ofTheList |= old == null || now == null;
      }
    }
    return new SymbolChanges(names, bodies, ofTheList);
  }
}
